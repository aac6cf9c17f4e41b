import { existsSync } from "node:fs";
import { join } from "node:path";
import { foldersUpFrom, isWithin, realPath } from "@canarygate/files";
import type { GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import { suggestedCheck } from "../checks/suggest.ts";
import { logFault } from "../machine/faults.ts";
import { CONFIG_FILE } from "../policy/config.ts";
import { variableFaults } from "../policy/variables.ts";
import type { Session } from "../session/session.ts";
import { briefing } from "./words.ts";

const BASELINE_FILE = ".canarygate-baseline.json";
const AWAITS_TRUST = `${CONFIG_FILE} would loosen the guard. That part is ignored until you run \`canarygate guard trust\`.`;

export async function onSessionStart(
  event: GuardEvent & { kind: "session-start" },
  session: Session,
): Promise<GuardAnswer> {
  const note = briefing(suggestedCheck(event.cwd, session));
  if (!event.fresh) return { note };
  const warnings = [
    ...(session.policy.awaitsTrust ? [AWAITS_TRUST] : []),
    ...variableFaults(session.root, session.options),
    ...(await projectWarnings(event.cwd, session)),
  ];
  return { note, warning: warnings.map((text) => `canarygate: ${text}`).join("\n") };
}

/** The code for these is larger than the rest of the guard, and most projects have neither a config nor a baseline. */
async function projectWarnings(cwd: string, { root, options }: Session): Promise<string[]> {
  const hasConfig = existsSync(join(root, CONFIG_FILE));
  const folders = foldersUpFrom(realPath(cwd)).filter((folder, index) => index === 0 || isWithin(root, folder));
  const hasBaseline = folders.some((folder) => existsSync(join(folder, BASELINE_FILE)));
  if (!hasConfig && !hasBaseline) return [];
  try {
    const { brokenGates, brokenConfig } = await import("./project-warnings.ts");
    return [...(hasConfig ? brokenConfig(root, options) : []), ...(hasBaseline ? brokenGates(cwd, options) : [])];
  } catch (error) {
    logFault(error, options);
    return ["the project's config and baseline could not be checked. Run `canarygate guard init` again."];
  }
}
