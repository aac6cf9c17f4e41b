import { loadJson, saveJson } from "@canarygate/ledger";
import { guardHome } from "../machine/home.ts";
import type { Machine } from "../machine/options.ts";
import { projectMovesHome } from "./environment.ts";
import { projectKey } from "./trust.ts";

/** Stands in the record for every project. */
const EVERYWHERE = "*";

const load = (machine: Machine) => loadJson<Record<string, boolean | undefined>>(guardHome(machine).judge) ?? {};

/** Whether the user has agreed that this project's edits and messages go to the judge. */
export function hasJudgeConsent(root: string, machine: Machine): boolean {
  const given = load(machine);
  return (given[projectKey(root)] ?? given[EVERYWHERE]) === true && !projectMovesHome(root, machine);
}

/** With no `root`, it holds for every project that has no answer of its own. An undefined answer is forgotten. */
export function saveJudgeConsent(root: string | undefined, given: boolean | undefined, machine: Machine): void {
  const [known, key] = [load(machine), root === undefined ? EVERYWHERE : projectKey(root)];
  if (known[key] !== given) saveJson(guardHome(machine).judge, { ...known, [key]: given });
}
