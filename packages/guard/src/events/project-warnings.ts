import { scan } from "@canarygate/scanner";
import type { GuardOptions } from "../machine/options.ts";
import { shown } from "../machine/shown.ts";
import { configFaults } from "../policy/config-faults.ts";

// The hook's build puts this module in a file of its own.

const MAX_CHARACTERS = 200;

/** One line on the gates in the audit's baseline whose wiring has broken since. No hook is run to find out. */
export function brokenGates(cwd: string, { home, env, platform, host }: GuardOptions): string[] {
  const { findings, hooks } = scan({ cwd, home, env, platform, hosts: [host] });
  const messages = [
    ...findings.filter(({ code }) => code.startsWith("baseline-")).map(({ message }) => message),
    ...hooks
      .filter((hook) => hook.findings.some(({ code }) => code === "baseline-gate-stopped"))
      .map(({ id, evidence }) => `The gate ${id} no longer blocks: ${evidence}`),
  ];
  return firstOf(messages, "Run `canarygate` for the fix.");
}

/** One line on what the guard leaves out of the project's config, since it can't make sense of it. */
export function brokenConfig(root: string, options: GuardOptions): string[] {
  return firstOf(configFaults(root, options), "The guard ignores that. Run `canarygate guard status` for details.");
}

function firstOf([first, ...others]: string[], advice: string): string[] {
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  return first === undefined ? [] : [`${shown(first.slice(0, MAX_CHARACTERS))}${more} ${advice}`];
}
