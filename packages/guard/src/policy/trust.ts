import { findRepository, type GuardConfig } from "@canarygate/config";
import { loadJson, saveJson } from "@canarygate/ledger";
import { guardHome } from "../home.ts";
import type { Machine } from "../options.ts";
import { projectSets } from "./environment.ts";

/** The settings that can let more through. They apply only once the user has trusted these very values. */
export type Loosening = Pick<Required<GuardConfig>, "checks" | "builtInChecks" | "ignore" | "allow">;

export const NO_LOOSENING: Loosening = { checks: [], builtInChecks: true, ignore: [], allow: [] };

/** Dropping the built-in checks loosens too: their failures would no longer stand. */
export function looseningOf({ checks, builtInChecks, ignore, allow }: Loosening): Loosening {
  return { checks, builtInChecks, ignore, allow };
}

const isSame = (a: Loosening | undefined, b: Loosening) => JSON.stringify(a) === JSON.stringify(b);

export const loosens = (loosening: Loosening): boolean => !isSame(NO_LOOSENING, loosening);

/** Trust in a project covers its linked worktrees. */
const keyOf = (root: string) => findRepository(root)?.mainCheckout ?? root;

const loadTrust = (machine: Machine) => loadJson<Record<string, Loosening>>(guardHome(machine).trust) ?? {};

export function isTrusted(loosening: Loosening, root: string, machine: Machine): boolean {
  // A project that moves the guard's home could bring its own record of trust.
  return isSame(loadTrust(machine)[keyOf(root)], loosening) && !projectSets("CANARYGATE_HOME", root, machine);
}

/** Undefined withdraws the trust. */
export function saveTrust(loosening: Loosening | undefined, root: string, machine: Machine): void {
  saveJson(guardHome(machine).trust, { ...loadTrust(machine), [keyOf(root)]: loosening });
}
