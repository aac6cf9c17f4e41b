import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin, realPath } from "@canarygate/files";
import { logFault } from "../faults.ts";
import type { Session } from "../session/session.ts";
import { shown } from "./words.ts";

const BASELINE_FILE = ".canarygate-baseline.json";
const MAX_CHARACTERS = 200;

/** One line on the gates in the audit's baseline whose wiring has broken since. No hook is run to find out. */
export async function brokenGatesWarning(cwd: string, { root, options }: Session): Promise<string | undefined> {
  if (!hasBaselineFile(realPath(cwd), root)) return undefined;
  try {
    const { scan } = await import("@canarygate/scanner");
    const { home, env, platform, host } = options;
    const { findings, hooks } = scan({ cwd, home, env, platform, hosts: [host] });
    const [first, ...others] = [
      ...findings.filter(({ code }) => code.startsWith("baseline-")).map(({ message }) => message),
      ...hooks
        .filter((hook) => hook.findings.some(({ code }) => code === "baseline-gate-stopped"))
        .map(({ id, evidence }) => `The gate ${id} no longer blocks: ${evidence}`),
    ];
    if (first === undefined) return undefined;
    const more = others.length > 0 ? ` (and ${others.length} more)` : "";
    return `canarygate: ${shown(first.slice(0, MAX_CHARACTERS))}${more} Run \`canarygate\` for the fix.`;
  } catch (error) {
    logFault(error, options);
    return undefined;
  }
}

/** Spares loading the scanner in the many projects that have no baseline. */
function hasBaselineFile(folder: string, root: string): boolean {
  if (existsSync(join(folder, BASELINE_FILE))) return true;
  return folder !== root && isWithin(root, folder) && hasBaselineFile(dirname(folder), root);
}
