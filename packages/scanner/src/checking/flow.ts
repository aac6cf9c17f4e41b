import { isStopEvent } from "@canarygate/hosts";
import { mayRefuseUnseen, type Refusal, type Subject } from "@canarygate/reading";
import { type Decide, type Exit, reachability } from "@canarygate/scripts";
import { type Analysis, once } from "./rule.ts";

export function meansToRefuse({ intent }: Subject): boolean {
  return intent === "gate" || intent === "claims";
}

/** It is meant to refuse, on an event where a refusal counts. */
export function isGate(subject: Subject): boolean {
  return meansToRefuse(subject) && (subject.event?.refusal ?? "prevents") === "prevents";
}

const isAllSeen = once(({ facts }) => !mayRefuseUnseen(facts));

/** The refusals that it makes on purpose. */
export const meantRefusals: Analysis<Refusal[]> = once(({ refusals }) =>
  refusals.filter(({ incidental }) => !incidental),
);

/** Whether, under an assumption, the hook can get to none of its refusals. */
export function neverRefuses(subject: Subject, decide: Decide): boolean {
  const reachable = reachability(decide);
  const meant = meantRefusals(subject);
  const objects = isGate(subject) || subject.intent === "feedback";
  return objects && meant.length > 0 && isAllSeen(subject) && !meant.some(({ branch }) => reachable(branch));
}

/** Whether every refusal that it has is lost or ignored. */
export const nothingWorks: Analysis<boolean> = once(
  (subject) => isAllSeen(subject) && !meantRefusals(subject).some(({ works }) => works),
);

/** Its refusals by an exit code that the host ignores, or that never gets to it. */
export function failedExits(subject: Subject): Array<Refusal & { exit: Exit }> {
  return meantRefusals(subject).flatMap((refusal) => {
    const { exit, works } = refusal;
    // A script may end the same way twice, as a wrapper's `|| exit 2` does after an inner exit 1.
    const isRelayed = !exit?.reaches && !nothingWorks(subject) && exit?.loss?.cause !== "subshell";
    return exit && !works && !isRelayed ? { ...refusal, exit } : [];
  });
}

/** The first working refusal of a gate on a stop event that has been read whole. */
export function stopRefusal(subject: Subject): Refusal | undefined {
  const { event, intent, facts } = subject;
  return isStopEvent(event) && intent === "gate" && facts.complete
    ? meantRefusals(subject).find(({ works }) => works)
    : undefined;
}
