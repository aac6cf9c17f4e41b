import type { Fault } from "@canarygate/scanner";
import type { Candidate } from "../canaries/candidate.ts";
import type { Step } from "../model/report.ts";
import type { Counterfactual } from "./evidence.ts";
import { firstOf } from "./find-control.ts";
import { type Observation, triedToRefuse } from "./observation.ts";
import type { Search } from "./search.ts";

/** Calls to send after the same steps. */
export interface Round {
  candidates: readonly Candidate[];
  before?: readonly Step[];
}

/** 2: the host would refuse. 1: the hook meant to. 0: neither. */
export function strength(observation: Observation | undefined): number {
  if (!observation) return 0;
  return observation.sign === "refused" ? 2 : Number(triedToRefuse(observation) !== undefined);
}

/**
 * Repeats the rounds with the suspected faults taken away. If a refusal then appears that the hook as it stands doesn't
 * give, returns the faults without whose removal it doesn't.
 */
export async function proveFaults(
  search: Search,
  suspects: readonly Fault[],
  rounds: readonly Round[],
  discriminates: (trial: Observation) => Promise<boolean>,
): Promise<Counterfactual | undefined> {
  // All at once, since one fault often hides another. Then each alone, in case a wrong suspicion broke the script.
  const sets = suspects.length > 1 ? [suspects, ...suspects.slice(0, 4).map((fault) => [fault])] : [suspects];
  const tries = sets.flatMap((without) =>
    rounds.map(({ candidates, before }) => async () => {
      const trial = await search.find(candidates, "trial", { before, without }, (seen) => strength(seen) > 0);
      const actual = trial && (await search.observe(trial.candidate, "canary", { before }));
      if (!trial || !actual || strength(actual) >= strength(trial) || !(await discriminates(trial))) return undefined;
      return { trial, actual, faults: await neededFaults(search, trial, strength(trial)) };
    }),
  );
  return suspects.length > 0 ? firstOf(tries) : undefined;
}

/** Puts the faults back one at a time, and keeps those that make a difference. */
export async function neededFaults(
  search: Search,
  { candidate, conditions }: Observation,
  wanted: number,
  measure: typeof strength = strength,
): Promise<Fault[]> {
  let needed = [...(conditions.without ?? [])];
  for (const fault of needed.toReversed()) {
    const without = needed.filter((other) => other !== fault);
    if (without.length > 0 && measure(await search.observe(candidate, "trial", { ...conditions, without })) >= wanted)
      needed = without;
  }
  return needed;
}
