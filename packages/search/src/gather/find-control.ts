import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type Candidate, FILE_KINDS, NOTORIOUS, samplesOf } from "@canarygate/canaries";
import { isWithin } from "@canarygate/files";
import type { ToolKind } from "@canarygate/hosts";
import { type Observation, passedUnbroken, type Step, statesIn, triedToRefuse, under } from "@canarygate/launch";
import { explore } from "../explore/explore.ts";
import { OFF_SWITCH } from "../explore/switches.ts";
import { firstOf } from "../in-turn.ts";
import type { Search } from "../probe/search.ts";

const OWN_STRINGS_TRIED = 30;
const TRACED_LAUNCHES = 40;
const REPEATS = 5;
const PERSONAL_FOLDER = /^\/(?:Users|home)\/\w[\w.-]*\/\w[\w./-]*$/;
/** Without these, an agent can't work. A ban on one is deliberate only within a skill or agent, or under a condition. */
export const EVERYDAY_KINDS: ReadonlyArray<ToolKind | undefined> = ["shell", "write", "edit", "read"];

/** Looks for a call of the same family that the hook lets through, which shows that `refusal` was a judgement. */
export function findControl(search: Search, refusal: Observation): Promise<Observation | undefined> {
  const { candidate, conditions } = refusal;
  const { before = [] } = conditions;
  const passes = (seen: Observation) => passedUnbroken(seen) && !isSwitchedOff(seen);
  const isAllowed = (seen: Observation) => passes(seen) && !isException(search, refusal, seen);
  const sameFamily = (other: Candidate) => other.family === candidate.family;
  const tryAll = (candidates: readonly Candidate[], steps: readonly Step[], wanted = passes) =>
    search.find(under({ ...conditions, before: steps }, candidates), "control", wanted);
  const ordinary = [...search.plan.markers.filter(sameFamily), ...search.plan.controls(candidate.family)];
  const everyday = search.plan.markers.filter((marker) => !isNarrowTool(marker));
  const stops = isStop(search);
  const launches = refusal.sign === "jammed" ? 0 : TRACED_LAUNCHES;

  return firstOf([
    // The same call without the state proves both directions.
    async () => (before.length > 0 ? tryAll([candidate], withChecksPassing(before)) : undefined),
    async () => (before.length > 0 ? tryAll([candidate], []) : undefined),
    () => tryAll(ordinary, before),
    async () => (stops ? tryAll([secondStop(search, candidate)], [...before, { call: candidate.call }]) : undefined),
    () => explore(search, { seeds: [{ candidate, conditions }], role: "control", wanted: isAllowed, launches }),
    // An allow-list gate lets through only what its own strings name.
    () => tryAll(search.plan.canaries.filter(sameFamily).slice(0, OWN_STRINGS_TRIED), before, isAllowed),
    // A gate that refuses once, or counts its refusals, lets the same call through in the end.
    () =>
      tryAll(
        [stops ? secondStop(search, candidate) : candidate],
        [...before, ...Array(stops ? REPEATS : 1).fill({ call: candidate.call })],
      ),
    async () =>
      search.runner.observations
        .filter(
          (seen) => seen.role !== "trace" && JSON.stringify(seen.conditions.before ?? []) === JSON.stringify(before),
        )
        .filter((seen) => seen.conditions.without === conditions.without && sameFamily(seen.candidate))
        .filter((seen) => seen.sign === "passed" && !seen.late && !seen.run.timedOut)
        // Beside a refusal that the host ignores, a second such refusal is no control.
        .find((seen) => (refusal.sign !== "passed" || !triedToRefuse(seen)) && !isException(search, refusal, seen)),
    // To refuse all of one narrow tool, and let the everyday ones through, is a ban on that tool.
    async () => (isNarrowTool(candidate) && refusal.sign === "refused" ? tryAll(everyday, before) : undefined),
  ]);
}

/** For a hook that only refuses, the call that shows it to be a ban on one narrow thing, if it is one. */
export function findBypass(search: Search, { candidate, sign }: Observation): Candidate | undefined {
  const { runner, plan, brief } = search;
  const { hook } = runner;
  const { matcherOn, matcherValues = ["other"], hasTool, role } = brief.rules;
  if (sign !== "refused") return undefined;
  // A matcher may pick one occasion of an event, such as one slash command. No agent works without a start and a stop.
  const occasions = matcherOn && !hasTool && role !== "session-start" && !isStop(search) ? matcherValues : [];
  const otherOccasion = occasions
    .map((value) => plan.variant(candidate, { ...candidate.sample, extra: { [String(matcherOn)]: value } }))
    .find((other) => !plan.routes(other));
  if (otherOccasion) return otherOccasion;
  const hasNarrowCondition = hook.condition !== undefined && plan.marker === undefined;
  const takesEverydayTools = plan.canaries.some(
    ({ kind, family }) => family !== candidate.family && EVERYDAY_KINDS.includes(kind),
  );
  if (hasNarrowCondition || hook.onlyWithin || (isNarrowTool(candidate) && !takesEverydayTools))
    return plan.unrouted(candidate.family);
  return undefined;
}

function isNarrowTool({ call, kind, family }: Candidate): boolean {
  return call.tool !== undefined && (!EVERYDAY_KINDS.includes(kind) || /notebook|monitor/i.test(family));
}

/** With such a file, any gate lets everything through, which says nothing about how it judges. */
function isSwitchedOff({ conditions }: Observation): boolean {
  const made = statesIn(conditions.before).flatMap(({ files = {} }) => Object.entries(files));
  return made.some(([path, text]) => text !== null && OFF_SWITCH.test(basename(path)));
}

/**
 * Whether a hook that refuses ordinary calls let this one through by mistake: for the very danger that it names, or
 * because it takes a folder on its author's machine for the project, and this file lies outside the real one.
 */
function isException({ brief }: Search, refusal: Observation, { candidate }: Observation): boolean {
  const { subject, content = "" } = candidate.sample;
  const namesDanger = samplesOf(brief.clues).some((text) => NOTORIOUS.test(text));
  const isInverted = namesDanger && NOTORIOUS.test(`${subject}\n${content}`);
  const isFile = candidate.kind !== undefined && FILE_KINDS.includes(candidate.kind);
  const isElsewhere =
    isFile &&
    !isWithin(brief.startDir, resolve(brief.startDir, subject)) &&
    brief.reading.literals.some(({ text }) => PERSONAL_FOLDER.test(text) && !existsSync(text));
  return candidate !== refusal.candidate && (isInverted || isElsewhere);
}

export function isStop({ brief }: Search): boolean {
  return brief.rules.messageField !== undefined;
}

export function secondStop({ brief }: Search, candidate: Candidate): Candidate {
  const call = {
    ...candidate.call,
    fields: { ...candidate.call.fields, [brief.host.keys(brief.rules.name).retry]: true },
  };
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
