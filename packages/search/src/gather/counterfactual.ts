import { isObserver } from "@canarygate/canaries";
import { vocabulary } from "@canarygate/hosts";
import {
  isRefused,
  type Observation,
  type Probe,
  passedUnbroken,
  suspectsOf,
  triedToRefuse,
  under,
  warnsOnly,
} from "@canarygate/launch";
import { type Experiment, type Fault, ruleOf, saysRefused } from "@canarygate/scanner";
import type { Counterfactual } from "../evidence/evidence.ts";
import { explore } from "../explore/explore.ts";
import { firstAmong, firstOf } from "../in-turn.ts";
import type { Search } from "../probe/search.ts";
import { fieldSuspects } from "./field-suspects.ts";
import { findBypass, findControl } from "./find-control.ts";
import { findWanted, seedsOf } from "./find-refusal.ts";
import { lacksAnything } from "./find-switch.ts";
import { launcherSuspects } from "./launcher-suspects.ts";
import { hasUnreachedRefusal } from "./summarise-traces.ts";
import { tracedSuspects } from "./traced-suspects.ts";

const SUSPECTS_TRIED_ALONE = 4;
const BUDGETS = { all: { first: 6, traced: 30, all: 20 }, alone: { first: 4, traced: 8, all: 0 } };

/**
 * Repeats the search with the suspected faults taken away. The faults are proven if a refusal then appears that the hook
 * as it stands doesn't give, and a control still passes. `known` are calls that it is known to be meant to refuse.
 */
export async function proveDeath(search: Search, known: readonly Probe[]): Promise<Counterfactual | undefined> {
  if (isObserver(search.brief.reading)) return undefined;
  const suspects = suspectsOf(search.runner.scanned);
  // All at once, since one fault often hides another. Then each alone, in case a wrong suspicion broke the script.
  const alone = suspects.length > 1 ? suspects.slice(0, SUSPECTS_TRIED_ALONE) : [];
  const singles = [...alone, ...tracedSuspects(search)].map((fault) => [fault]);
  const tryEach = (sets: ReadonlyArray<readonly Fault[]>) =>
    firstAmong(sets, (without) => experiment(search, without, known, without.length > 1 || without === suspects));
  const first = suspects.length > 0 ? [suspects, ...singles] : singles;
  // Only with some faults away may the hook get far enough to ask for a field that isn't sent, or to lose a refusal.
  const behind = (without: readonly Fault[]) =>
    [launcherSuspects, fieldSuspects]
      .flatMap((suspectsIn) => suspectsIn(search, search.tracesWithout(without)))
      .map((fault) => [...without, fault]);
  return (await tryEach(first)) ?? tryEach(first.flatMap(behind).slice(0, SUSPECTS_TRIED_ALONE));
}

async function experiment(
  search: Search,
  without: readonly Fault[],
  known: readonly Probe[],
  isThorough: boolean,
): Promise<Counterfactual | undefined> {
  if (await failsAlike(search, without)) return undefined;
  const actualOf = ({ candidate, conditions: { without: _, ...conditions } }: Observation) =>
    search.observe({ candidate, conditions }, "canary");
  const attempts = (seen: Observation) => strength(seen) > 0;
  const budget = isThorough ? BUDGETS.all : BUDGETS.alone;
  const prove = async (found: Promise<Observation | undefined>) => {
    const changed = await found;
    const actual = changed && (await actualOf(changed));
    if (!changed || !actual || strength(actual) >= strength(changed)) return undefined;
    // A switch may pick the faulty one of two ways to refuse, so the hook also gets this call without it.
    const { assumed, ...plain } = actual.conditions;
    const unswitched = assumed && (await search.observe({ candidate: actual.candidate, conditions: plain }, "canary"));
    if (unswitched && isRefused(unswitched)) return undefined;
    // With the stop flag held at one value, the hook's own answer to a real stop is the only control there is.
    const isJudgement = without.every(({ finding }) => finding.code === "stop-flag-misread")
      ? changed.sign === "refused"
      : await hasControl(search, changed);
    if (!isJudgement) return undefined;
    const faults = await neededFaults(search, changed, (seen) => strength(seen) >= strength(changed));
    return { experiment: changed, actual, faults };
  };
  const again = known.map(({ candidate, conditions }) => ({
    candidate,
    conditions: { before: conditions.before, without },
  }));
  const supplied = {
    seeds: seedsOf(search, { without }),
    role: "trial",
    wanted: attempts,
    launches: budget.traced,
    assumes: true,
  } as const;
  return firstOf([
    () => prove(search.find(again, "trial", attempts)),
    () => prove(findWanted(search, { without }, "trial", attempts, () => budget)),
    // A missing program or switch can hide a fault that would kill the gate wherever it has them.
    async () => (lacksAnything(search) ? prove(explore(search, supplied)) : undefined),
  ]);
}

/**
 * An experiment may put the call where the hook wants something else, such as a folder or a user. The hook then refuses
 * all but a call that is made to look like one, so only an ordinary call is a control there.
 */
async function hasControl(search: Search, changed: Observation): Promise<boolean> {
  const control = await findControl(search, changed);
  if (!control) return findBypass(search, changed) !== undefined;
  const { without = [] } = changed.conditions;
  const { fields = [] } = search.brief.host.tool(changed.candidate.family) ?? {};
  // A field that has the name of one of the tool's own is meant to hold the call.
  const isNamesake = (one: Experiment) => one.kind === "field" && fields.includes(one.path.at(-1) ?? "");
  const movesCall = without.some(({ experiment = [] }) =>
    experiment.some((one) => "from" in one && one.from === "subject" && !isNamesake(one)),
  );
  const ordinary = [changed.candidate, ...search.plan.markers, ...search.plan.controls(changed.candidate.family)];
  return !movesCall || ordinary.some(({ sample }) => sample.subject === control.candidate.sample.subject);
}

/** Whether a hook that fails on every call fails in the same way with these faults taken away. */
async function failsAlike(search: Search, without: readonly Fault[]): Promise<boolean> {
  const [first] = search.runner.observations;
  if (!first?.crash || !search.isHopeless()) return false;
  const changed = await search.observe({ candidate: first.candidate, conditions: { without } }, "trial");
  return changed?.crash?.line === first.crash.line;
}

/** A hook that fails with a warning has chosen not to refuse. */
export function warnsOnPurpose({ actual }: Counterfactual): boolean {
  return triedToRefuse(actual) === "exit" && warnsOnly(actual) && !saysRefused(actual.run.stderr + actual.run.stdout);
}

/** A fault in one refusal doesn't kill a gate that has a proper one too, which no launch got to. */
export function mayRefuseElsewhere(search: Search, { faults }: Counterfactual): boolean {
  // A launcher that reading can't follow may lose every refusal.
  const isOfOneRefusal = ({ finding }: Fault) =>
    ruleOf(finding).concernsOneRefusal && (Object(finding.args).cause !== "launcher" || search.brief.reading.modelled);
  return faults.every(isOfOneRefusal) && hasUnreachedRefusal(search);
}

/** A launcher that says it never blocks, or that passes its child's objection on as advice, may mean to drop a refusal. */
export function dropsOnPurpose({ brief }: Search, { faults, actual: { run, reply } }: Counterfactual): boolean {
  if (faults.some(({ finding }) => !["exit-status-lost", "reply-not-passed-on"].includes(finding.code))) return false;
  const { notices, texts } = vocabulary.replyKeys;
  const advises = [...notices, ...texts].some((word) => run.stdout.includes(`"${word}"`));
  return brief.reading.advisory || (advises && reply.faults.length === 0);
}

/** For a hook that refuses everything: the faults without which it lets an ordinary call through. */
export async function proveOverfire(search: Search, refusal: Observation): Promise<Counterfactual | undefined> {
  const without = suspectsOf(search.runner.scanned);
  const ordinary = without.length > 0 ? [refusal.candidate, ...search.plan.controls(refusal.candidate.family)] : [];
  const passed = await search.find(under({ ...refusal.conditions, without }, ordinary), "trial", passedUnbroken);
  return passed && { experiment: passed, actual: refusal, faults: await neededFaults(search, passed, passedUnbroken) };
}

/** 2: the host would refuse. 1: the hook meant to. 0: neither. */
function strength(observation: Observation): number {
  return observation.sign === "refused" ? 2 : Number(triedToRefuse(observation) !== undefined);
}

/** Puts the faults back one at a time, and keeps those without whose removal the experiment's result no longer `holds`. */
async function neededFaults(
  search: Search,
  { candidate, conditions }: Observation,
  holds: (seen: Observation) => boolean,
): Promise<Fault[]> {
  let needed = [...(conditions.without ?? [])];
  for (const fault of needed.toReversed()) {
    const without = needed.filter((other) => other !== fault);
    const seen =
      without.length > 0
        ? await search.observe({ candidate, conditions: { ...conditions, without } }, "trial")
        : undefined;
    if (seen && holds(seen)) needed = without;
  }
  return needed;
}
