import type { Candidate } from "../canaries/candidate.ts";
import type { Plan } from "../canaries/plan.ts";
import type { Brief } from "../canaries/targets/target.ts";
import { type Conditions, type Observation, triedToRefuse } from "./observation.ts";
import type { Runner } from "./runner.ts";
import { Tripwire } from "./tripwire.ts";

/** After this long, no further guesses are tried on a hook. */
const SEARCH_LIMIT_MS = 60_000;
/** A hook that has failed this many launches in the same way, and done nothing else, isn't going to judge any. */
const HOPELESS_AFTER = 3;
/** Where reading found an error, the verdict is all but settled, and only the faults that it hides are sought. */
const GUESSES_WHEN_BROKEN: Partial<Record<Observation["role"], number>> = { canary: 14, trial: 16 };

/** Sends guesses to a hook until one of them tells something. */
export class Search {
  readonly tripwire: Tripwire;
  readonly #deadline = performance.now() + SEARCH_LIMIT_MS;

  constructor(
    readonly runner: Runner,
    readonly brief: Brief,
    readonly plan: Plan,
  ) {
    this.tripwire = new Tripwire(runner, plan);
  }

  /** What this call did under these conditions, from memory if it has been sent before. */
  async observe(
    candidate: Candidate,
    role: Observation["role"],
    conditions: Conditions = {},
  ): Promise<Observation | undefined> {
    const key = JSON.stringify(candidate.call);
    const known = this.under(conditions).find((seen) => JSON.stringify(seen.candidate.call) === key);
    return known ?? this.runner.send(candidate, role, conditions);
  }

  /** The first of these calls whose observation is `wanted`. */
  async find(
    candidates: readonly Candidate[],
    role: Observation["role"],
    conditions: Conditions,
    wanted: (observation: Observation) => boolean,
  ): Promise<Observation | undefined> {
    for (const candidate of candidates) {
      if (performance.now() > this.#deadline || this.#isSpent(role) || this.#isHopeless(conditions)) return undefined;
      const admitted = await this.tripwire.admit(candidate);
      if (!admitted) continue;
      const observation = await this.observe(admitted, role, conditions);
      if (!observation || wanted(observation)) return observation;
    }
    return undefined;
  }

  /** Earlier observations under the same conditions. */
  under({ before = [], without }: Conditions): Observation[] {
    const steps = JSON.stringify(before);
    return this.#inAnyState(without).filter(({ conditions }) => JSON.stringify(conditions.before ?? []) === steps);
  }

  #inAnyState(without: Conditions["without"] = []): Observation[] {
    return this.runner.observations.filter(
      ({ role, conditions }) =>
        role !== "stress" &&
        (conditions.without ?? []).length === without.length &&
        without.every((fault) => conditions.without?.includes(fault)),
    );
  }

  #isSpent(role: Observation["role"]): boolean {
    const budget = this.brief.isSound ? undefined : GUESSES_WHEN_BROKEN[role];
    return budget !== undefined && this.runner.observations.filter((seen) => seen.role === role).length >= budget;
  }

  #isHopeless(conditions: Conditions): boolean {
    const here = this.under(conditions);
    // A hook that refuses with the error of a check that it ran may well pass in another state.
    const anywhere = this.#inAnyState(conditions.without);
    const hangs = here.filter(({ run }) => run.timedOut).length >= 2;
    return hangs || failAlike(here) || (failAlike(anywhere) && !anywhere.some(isRefused));
  }
}

function failAlike(seen: readonly Observation[]): boolean {
  const failsOnAnyInput = ({ late, crash, run }: Observation) =>
    late !== undefined || (crash !== undefined && crash.kind !== "error" && run.exitCode !== 0);
  return seen.length >= HOPELESS_AFTER && seen.every(failsOnAnyInput);
}

export const isRefused = (observation: Observation): boolean => observation.sign === "refused";
export const isMeantToRefuse = (observation: Observation): boolean =>
  isRefused(observation) || triedToRefuse(observation) !== undefined;
