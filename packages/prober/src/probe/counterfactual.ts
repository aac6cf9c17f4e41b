import type { Fault } from "@canarygate/scanner";
import { isObserver, mentions } from "../intent.ts";
import { findingOn } from "../verdict/findings.ts";
import type { Counterfactual } from "./evidence.ts";
import { findBypass, findControl, isStop } from "./find-control.ts";
import { type Observation, passedCleanly, triedToRefuse } from "./observation.ts";
import { firstAmong, type Round } from "./rounds.ts";
import type { Search } from "./search.ts";

const SUSPECTS_TRIED_ALONE = 4;

/**
 * Repeats the rounds with the suspected faults taken away. The faults are proven if a refusal then appears that the hook
 * as it stands doesn't give, and a control still passes.
 */
export async function proveDeath(
  search: Search,
  phases: ReadonlyArray<() => Round[]>,
): Promise<Counterfactual | undefined> {
  const suspects = suspectsOf(search);
  if (isObserver(search.brief.reading)) return undefined;
  // All at once, since one fault often hides another. Then each alone, in case a wrong suspicion broke the script.
  const alone = suspects.length > 1 ? suspects.slice(0, SUSPECTS_TRIED_ALONE) : [];
  const singles = [...alone, ...misreadStopFlag(search)].map((fault) => [fault]);
  const sets = suspects.length > 0 ? [suspects, ...singles] : singles;
  const attempt = async ({ candidates, before }: Round, without: readonly Fault[]) => {
    const trial = await search.find(candidates, "trial", { before, without }, (seen) => strength(seen) > 0);
    const actual = trial && (await search.observe(trial.candidate, "canary", { before }));
    if (!trial || !actual || strength(actual) >= strength(trial)) return undefined;
    // With the stop flag held at one value, the hook's own answer to a real stop is the only control there is.
    const isJudgement = without.every(({ finding }) => finding.code === "stop-flag-misread")
      ? trial.sign === "refused"
      : ((await findControl(search, trial)) ?? findBypass(search, trial)) !== undefined;
    if (!isJudgement) return undefined;
    return { trial, actual, faults: await neededFaults(search, trial, (seen) => strength(seen) >= strength(trial)) };
  };
  const trySet = (without: readonly Fault[]) =>
    firstAmong(phases, (rounds) => firstAmong(rounds(), (round) => attempt(round, without)));
  return firstAmong(sets, trySet);
}

/** For a hook that refuses everything: the faults without which it lets an ordinary call through. */
export async function proveOverfire(search: Search, refusal: Observation): Promise<Counterfactual | undefined> {
  const without = suspectsOf(search);
  const ordinary = without.length > 0 ? [refusal.candidate, ...search.plan.controls(refusal.candidate.family)] : [];
  const trial = await search.find(ordinary, "trial", { ...refusal.conditions, without }, passedCleanly);
  return trial && { trial, actual: refusal, faults: await neededFaults(search, trial, passedCleanly) };
}

function suspectsOf({ runner }: Search): Fault[] {
  return runner.scanned.faults.filter(({ experiment = [] }) => experiment.length > 0);
}

/** A first stop has the flag, as false. Where reading found nothing, a gate may still act only if it is absent or true. */
function misreadStopFlag(search: Search): Fault[] {
  const { scanned } = search.runner;
  if (!isStop(search) || !search.brief.isSound || !mentions(scanned.reading, /stop_hook_active/)) return [];
  return [undefined, true].map((value) => ({
    finding: findingOn(scanned, "stop-flag-misread", {}),
    experiment: [{ kind: "field", path: ["stop_hook_active"], from: { value } }],
  }));
}

/** 2: the host would refuse. 1: the hook meant to. 0: neither. */
function strength(observation: Observation): number {
  return observation.sign === "refused" ? 2 : Number(triedToRefuse(observation) !== undefined);
}

/** Puts the faults back one at a time, and keeps those without whose removal the trial's result no longer `holds`. */
async function neededFaults(
  search: Search,
  { candidate, conditions }: Observation,
  holds: (seen: Observation) => boolean,
): Promise<Fault[]> {
  let needed = [...(conditions.without ?? [])];
  for (const fault of needed.toReversed()) {
    const without = needed.filter((other) => other !== fault);
    const seen = without.length > 0 ? await search.observe(candidate, "trial", { ...conditions, without }) : undefined;
    if (seen && holds(seen)) needed = without;
  }
  return needed;
}
