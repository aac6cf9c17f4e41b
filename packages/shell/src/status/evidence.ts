import type { Mask, StatusEvidence } from "../model.ts";
import type { Trace } from "../plan/context.ts";
import type { Step } from "../plan/step.ts";
import { simulate } from "./simulate.ts";
import { combine, type State } from "./state.ts";

/** Where several constructs could hide a status, the first of these is named. */
const HAZARDS: readonly Mask[] = ["background", "pipe", "negated", "or", "condition", "substitution"];

export const UNREADABLE: StatusEvidence = {
  zeroProvesSuccess: false,
  zeroProvesRan: false,
  failure: "unrelated",
  mask: "unreadable",
};

/** For each traced command, what the status of the whole plan proves about it. Throws a RangeError past a limit. */
export function weighStatus(plan: Step, trace: Trace): StatusEvidence[] {
  const [success] = endings(plan, trace, false);
  const [trustedSuccess, failure] = endings(plan, trace, true);
  return trace.commands.map(({ hazards }, index) => {
    const isIn = (set: bigint | undefined) => ((set ?? 0n) >> BigInt(index)) % 2n === 1n;
    const failsTheWhole = isIn(failure?.mayHaveFailed) && !isIn(trustedSuccess?.mayHaveFailed);
    const blame = isIn(failure?.failed) ? "own" : failsTheWhole ? "shared" : "unrelated";
    const isHidden = isIn(success?.mayHaveFailed) || !success;
    if (!isHidden && isIn(success?.ran)) return { zeroProvesSuccess: true, zeroProvesRan: true, failure: blame };
    const mask = isHidden ? (HAZARDS.find((hazard) => hazards.includes(hazard)) ?? "sequence") : "conditional";
    return { zeroProvesSuccess: false, zeroProvesRan: isIn(trustedSuccess?.ran), failure: blame, mask };
  });
}

/** What holds whenever the plan ends with 0, and whenever it doesn't. Undefined for an ending that can't happen. */
function endings(plan: Step, trace: Trace, trustReliable: boolean): (State | undefined)[] {
  const start: State = {
    ok: true,
    errexit: false,
    pipefail: trace.options.pipefail ?? false,
    jump: undefined,
    variables: {},
    ran: 0n,
    failed: 0n,
    mayHaveFailed: 0n,
  };
  const states = simulate(plan, [start], false, { variables: trace.statusVariables, trustReliable, work: 0 });
  return [true, false].map((ok) => {
    const matching = states.filter((state) => state.ok === ok);
    return matching.length > 0 ? matching.reduce(combine) : undefined;
  });
}
