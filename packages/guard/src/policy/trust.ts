import { findRepository, type GuardConfig } from "@canarygate/config";
import { loadJson, saveJson } from "@canarygate/ledger";
import { guardHome } from "../machine/home.ts";
import type { Machine } from "../machine/options.ts";
import { projectMovesHome } from "./environment.ts";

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
export const projectKey = (root: string): string => findRepository(root)?.mainCheckout ?? root;

const loadTrust = (machine: Machine) => loadJson<Record<string, Loosening>>(guardHome(machine).trust) ?? {};

export function isTrusted(loosening: Loosening, root: string, machine: Machine): boolean {
  return isSame(loadTrust(machine)[projectKey(root)], loosening) && !projectMovesHome(root, machine);
}

/** Undefined withdraws the trust. */
export function saveTrust(loosening: Loosening | undefined, root: string, machine: Machine): void {
  saveJson(guardHome(machine).trust, { ...loadTrust(machine), [projectKey(root)]: loosening });
}
