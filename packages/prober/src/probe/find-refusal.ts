import type { DeclaredState } from "@canarygate/config";
import { canRefuse, isGate } from "../intent.ts";
import type { Observation } from "./observation.ts";
import { checkCallers, firstAmong, firstOf, type Round, stateRounds } from "./rounds.ts";
import { isMeantToRefuse, isRefused, type Search } from "./search.ts";

/** How many of the likeliest canaries go before any state is built, and how many in all. */
const BUDGETS = {
  gate: { first: 10, all: 80 },
  brokenGate: { first: 3, all: 12 },
  observer: { first: 3, all: 3 },
};

/** Looks for a call that the host would block: in the project as it is, then in other states, then among wilder guesses. */
export async function findRefusal(search: Search, declared?: DeclaredState): Promise<Observation | undefined> {
  const { brief, plan, runner } = search;
  const { reading, rules, isSound } = brief;
  if (rules.refusal !== "prevents" && !isGate(reading)) return undefined;
  // An observer that can fail on purpose may be a gate in words that reading doesn't know.
  const mayJudge =
    isGate(reading) || declared !== undefined || reading.refusals.some(({ kind }) => kind === "exit-failure");
  const gateBudget = isSound && plan.routed ? BUDGETS.gate : BUDGETS.brokenGate;
  const { first, all } = isGate(reading) ? gateBudget : BUDGETS.observer;

  // A gate may warn in one branch and refuse in another, so an ignored refusal ends the search only if it has no other kind.
  const isTelling = (seen: Observation) => {
    if (seen.sign === "jammed") return runner.observations.every(({ sign }) => sign === "jammed");
    return canRefuse(reading) ? isRefused(seen) : isMeantToRefuse(seen);
  };
  const play = (rounds: readonly Round[]) =>
    firstAmong(rounds, ({ candidates, before }) => search.find(candidates, "canary", { before }, isTelling));

  const found = await firstOf([
    () => play([{ candidates: plan.canaries.slice(0, first) }]),
    () => play(mayJudge || checkCallers(search).length > 0 ? stateRounds(search, declared) : []),
    () => play([{ candidates: plan.canaries.slice(first, all) }]),
    // The later guesses may have reached a check that the first ones didn't.
    () => play([{ candidates: checkCallers(search), before: [{ state: { checks: "fail" } }] }]),
  ]);
  return found?.sign === "passed" ? undefined : found;
}
