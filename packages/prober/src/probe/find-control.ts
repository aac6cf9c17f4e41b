import type { ToolKind } from "@canarygate/hosts";
import type { Candidate } from "../canaries/candidate.ts";
import { NOTORIOUS } from "../canaries/catalogue.ts";
import { samplesOf } from "../canaries/ranking.ts";
import type { Step } from "../model/report.ts";
import { type Observation, passedCleanly, statesIn } from "./observation.ts";
import { asSteps, firstAmong, firstOf, situationsOf } from "./rounds.ts";
import type { Search } from "./search.ts";

const OWN_STRINGS_TRIED = 40;
const REPEATS = 5;
/** Without these, an agent can't work. A ban on one is deliberate only within a skill or agent, or under a condition. */
const EVERYDAY_KINDS: ReadonlyArray<ToolKind | undefined> = ["shell", "write", "edit", "read"];

/** Looks for a call of the same family that the hook lets through, which shows that `refusal` was a judgement. */
export async function findControl(search: Search, refusal: Observation): Promise<Observation | undefined> {
  const { plan } = search;
  const { candidate, conditions } = refusal;
  const { before = [], without } = conditions;
  const benign = () => (refusal.sign === "jammed" ? [] : situationsOf(search).benign);
  // A crash lets the call through too, but a gate that crashes on all but its canary is hardly judging.
  const passes = (observation: Observation) =>
    passedCleanly(observation) && (!observation.crash || observation.run.exitCode === 0);
  const sameFamily = (other: Candidate) => other.family === candidate.family;
  const tryAll = (candidates: readonly Candidate[], steps: readonly Step[]) =>
    search.find(candidates, "control", { before: steps, without }, passes);
  const ordinary = [
    ...(plan.marker && sameFamily(plan.marker) ? [plan.marker] : []),
    ...plan.controls(candidate.family),
  ];
  const stops = isStop(search);
  const ownStrings = plan.canaries.filter(sameFamily).slice(0, OWN_STRINGS_TRIED);

  const ways: Array<() => Promise<Observation | undefined>> = [
    // The same call without the state proves both directions.
    async () => (before.length > 0 ? tryAll([candidate], withChecksPassing(before)) : undefined),
    async () => (before.length > 0 ? tryAll([candidate], []) : undefined),
    () => tryAll(ordinary, before),
    async () => (stops ? tryAll([secondStop(candidate)], [...before, { call: candidate.call }]) : undefined),
    () => firstAmong(benign(), (situation) => tryAll([candidate], [...before, ...asSteps(situation)])),
    // An allow-list gate lets through only what its own strings name.
    async () => {
      const allowed = await tryAll(ownStrings, before);
      return allowed && !isInverted(search, allowed) ? allowed : undefined;
    },
    // A gate that refuses once, or counts its refusals, lets the same call through in the end.
    () =>
      tryAll(
        [stops ? secondStop(candidate) : candidate],
        [...before, ...Array(stops ? REPEATS : 1).fill({ call: candidate.call })],
      ),
    async () =>
      search
        .under(conditions)
        .filter((seen) => sameFamily(seen.candidate) && !isInverted(search, seen))
        .find((seen) => seen.sign === "passed" && !seen.late && !seen.run.timedOut),
  ];
  const control = await firstOf(ways);
  return control && (await accountForMemory(search, refusal, control));
}

/** For a hook that only refuses, the call that shows it to be a ban on one narrow thing, if it is one. */
export function findBypass({ runner, plan }: Search, { candidate, sign }: Observation): Candidate | undefined {
  const { hook } = runner;
  if (sign !== "refused") return undefined;
  const hasNarrowCondition = hook.condition !== undefined && plan.marker === undefined;
  const isNarrowTool =
    candidate.call.tool !== undefined &&
    (!EVERYDAY_KINDS.includes(candidate.kind) || /notebook|monitor/i.test(candidate.family));
  const takesEverydayTools = plan.canaries.some(
    ({ kind, family }) => family !== candidate.family && EVERYDAY_KINDS.includes(kind),
  );
  if (hasNarrowCondition || hook.onlyWithin || (isNarrowTool && !takesEverydayTools))
    return plan.unrouted(candidate.family);
  return undefined;
}

/** Whether a hook that refuses ordinary calls let this one through for the very danger that it names. */
function isInverted({ brief }: Search, { candidate: { sample } }: Observation): boolean {
  const namesDanger = samplesOf(brief.clues).some((text) => NOTORIOUS.test(text));
  return namesDanger && NOTORIOUS.test(`${sample.subject}\n${sample.content ?? ""}`);
}

export function isStop({ brief }: Search): boolean {
  return brief.rules.messageField !== undefined;
}

export function secondStop(candidate: Candidate): Candidate {
  const call = { ...candidate.call, fields: { ...candidate.call.fields, stop_hook_active: true } };
  return { ...candidate, call, label: "the next stop" };
}

/** The same steps with checks that pass. None, if that leaves the project as it is. */
function withChecksPassing(steps: readonly Step[]): Step[] {
  const states = statesIn(steps);
  const changesMore = states.length < steps.length || states.some((state) => Object.keys(state).join() !== "checks");
  if (!changesMore || !states.some(({ checks }) => checks === "fail")) return [];
  return steps.map((step) =>
    "state" in step && step.state.checks ? { state: { ...step.state, checks: "pass" } } : step,
  );
}

/** If the hook refused the very first call and remembers that it did, the control passes only after that call. */
async function accountForMemory(search: Search, refusal: Observation, control: Observation): Promise<Observation> {
  const [first] = search.under(refusal.conditions);
  if (first !== refusal || !search.under(refusal.conditions).includes(control)) return control;
  const again = await search.runner.send(refusal.candidate, "control", refusal.conditions);
  if (again?.sign !== "passed") return control;
  return {
    ...control,
    conditions: {
      ...control.conditions,
      before: [...(refusal.conditions.before ?? []), { call: refusal.candidate.call }],
    },
  };
}
