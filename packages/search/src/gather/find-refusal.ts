import { dirtyWith, isGate, refusalCode } from "@canarygate/canaries";
import type { DeclaredState } from "@canarygate/config";
import {
  type Conditions,
  isRefused,
  type Observation,
  type Probe,
  passedUnbroken,
  type Step,
  triedToRefuse,
  under,
} from "@canarygate/launch";
import { saysRefused } from "@canarygate/scanner";
import { explore } from "../explore/explore.ts";
import { originOf } from "../explore/origin.ts";
import { changesFor } from "../explore/state-moves.ts";
import { ignoresCall, untracedPrograms } from "../explore/unseen.ts";
import { firstOf } from "../in-turn.ts";
import type { Search } from "../probe/search.ts";
import { changesNothing, frontierUnder, showsAll } from "./frontier.ts";
import { simplify } from "./simplify.ts";

/** How many launches go to the first guesses, to following the trace, and to all guesses. */
const BUDGETS = {
  gate: { first: 4, traced: 120, all: 30 },
  /** Its verdict is all but settled, and only the faults that it hides are sought. */
  brokenGate: { first: 3, traced: 12, all: 8 },
  /** It may fail on purpose, in words that reading doesn't take for a refusal. */
  failing: { first: 2, traced: 16, all: 3 },
  /** It has no refusal, but may run further code that has one. */
  opaque: { first: 2, traced: 5, all: 2 },
  observer: { first: 1, traced: 0, all: 1 },
};
const SEED_CANARIES = 6;
/** Where the traces show every comparison, they have already led to all but the likeliest guesses. */
const GUESSES_AFTER_TRACES = 10;

type Budget = (typeof BUDGETS)["gate"];

export function budgetOf({ brief, plan, runner }: Search): Budget {
  const { reading, isSound } = brief;
  const mayFail = reading.refusals.length > 0;
  const mayRefuse = reading.hiddenRefusals.length > 0 || (mayFail && !reading.advisory);
  if (!isGate(reading)) return mayRefuse && !runner.scanned.hook.background ? BUDGETS.failing : BUDGETS.observer;
  if (!isSound || !plan.routed) return BUDGETS.brokenGate;
  const isUntraced = reading.sources.some(({ language }) => language === "other");
  if (reading.intent !== "opaque" || refusalCode(reading).length > 0 || isUntraced) return BUDGETS.gate;
  return mayFail || reading.hiddenRefusals.length > 0 ? BUDGETS.failing : BUDGETS.opaque;
}

/** Where to start tracing: an ordinary call of each family, and then the likeliest canaries. */
export function seedsOf({ plan, brief }: Search, conditions: Conditions): Probe[] {
  const hasRefusals =
    brief.reading.refusals.length > 0 || brief.reading.hiddenRefusals.length > 0 || plan.markers.length === 0;
  return under(conditions, [...plan.markers, ...(hasRefusals ? plan.canaries.slice(0, SEED_CANARIES) : [])]);
}

/** A refusal's reason, without the call that it may quote. */
const wordsOf = ({ reply, candidate }: Observation) => reply.reason?.replaceAll(candidate.sample.subject.trim(), "");

/** Looks for a call that the host would block, or else one that the hook tries to refuse. A refusal in the words of one of `mishaps` doesn't count. */
export async function findRefusal(
  search: Search,
  declared?: DeclaredState,
  mishaps: readonly Observation[] = [],
): Promise<Observation | undefined> {
  const { reading, rules } = search.brief;
  const isSought = search.runner.harness.seeksFeedback && reading.intent === "feedback";
  if (rules.refusal !== "prevents" && !isGate(reading) && !isSought) return findMisplacedRefusal(search, declared);
  // Another branch, or the same one with other data, may well refuse. An ignored refusal ends the search only if none can.
  const isTelling = (seen: Observation) => {
    if (seen.sign === "jammed") return search.runner.observations.every(({ sign }) => sign === "jammed");
    const { reading: latest } = search.brief;
    const canRefuse = [refusalCode(latest), latest.hiddenRefusals, latest.computedExits].some(
      ({ length }) => length > 0,
    );
    const isMishap = mishaps.some((other) => wordsOf(other) === wordsOf(seen));
    return (isRefused(seen) && !isMishap) || (triedToRefuse(seen) !== undefined && !canRefuse);
  };
  const found = await findWanted(search, declared ? { before: [{ state: declared }] } : {}, "canary", isTelling);
  if (found?.sign === "refused" && !declared) return simplify(search, found);
  return found?.sign === "passed" ? undefined : found;
}

/** A gate may refuse every edit until a plan has been read, and meanwhile judge commands one by one. */
export async function findRefusalOfOtherTool(
  search: Search,
  { candidate }: Observation,
): Promise<{ refusal: Observation; control: Observation } | undefined> {
  const others = search.plan.markers.filter(({ family }) => family !== candidate.family);
  const control = await search.find(under({}, others), "control", passedUnbroken);
  const isJudged = (seen: Observation) => isRefused(seen) && seen.candidate.family === control?.candidate.family;
  const refusal = control && (await findWanted(search, {}, "canary", isJudged));
  return control && refusal && { refusal, control };
}

/**
 * A launcher can hide a gate on an event that can't block. It may also load the gates of other events, so what a trace adds
 * to the reading stands only if the hook is then seen to refuse.
 */
async function findMisplacedRefusal(search: Search, declared?: DeclaredState): Promise<Observation | undefined> {
  if (search.brief.reading.complete || search.runner.scanned.hook.background) return undefined;
  const [seed] = seedsOf(search, {});
  if (!seed) return undefined;
  const restoreReading = search.saveReading();
  await search.trace(seed);
  if (isGate(search.brief.reading)) {
    const found = await findRefusal(search, declared);
    if (search.runner.observations.some(bansCall)) return found;
  }
  restoreReading();
  return undefined;
}

/** Its reply is a refusal that the event doesn't take, or says that the call was refused. */
function bansCall({ conditions, reply, run }: Observation): boolean {
  return !conditions.assumed && (reply.faults.length > 0 || saysRefused(reply.reason ?? run.stderr));
}

/** Tries the likeliest guesses, then follows the trace, and then guesses again, for what no tracer sees. */
export async function findWanted(
  search: Search,
  conditions: Conditions,
  role: Observation["role"],
  wanted: (seen: Observation) => boolean,
  budget: () => Budget = () => budgetOf(search),
): Promise<Observation | undefined> {
  const guess = (amount: number) => search.find(under(conditions, search.plan.canaries.slice(0, amount)), role, wanted);
  // Guesses from a launcher's source are worthless, so the first trace comes before them.
  const [seed] = search.brief.reading.complete ? [] : seedsOf(search, conditions);
  if (seed) await search.trace(seed);
  if (await changesNothing(search, conditions, wanted)) return undefined;
  const seeds = () => [...frontierUnder(search, conditions), ...seedsOf(search, conditions)];
  return firstOf([
    () => guess(budget().first),
    () => explore(search, { seeds: seeds(), role, wanted, launches: budget().traced }),
    () => guess(Math.min(budget().all, guessesLeft(search))),
    async () =>
      budget().all > BUDGETS.brokenGate.all && hasUntracedCode(search)
        ? search.find(
            seedsOf(search, { ...conditions, before: worstState(search) }).slice(0, SEED_CANARIES),
            role,
            wanted,
          )
        : undefined,
  ]);
}

function guessesLeft(search: Search): number {
  if (!showsAll(search)) return Number.POSITIVE_INFINITY;
  return search.traces.every((traced) => ignoresCall(originOf(search, traced))) ? 0 : GUESSES_AFTER_TRACES;
}

function hasUntracedCode(search: Search): boolean {
  const { brief, traces } = search;
  return !brief.reading.complete && (!showsAll(search) || traces.some((traced) => untracedPrograms(traced).length > 0));
}

/** All that gates commonly object to at once, for code that can be neither read nor traced. */
function worstState(search: Search): Step[] {
  const states = [{ branch: "main" }, ...dirtyWith(changesFor({ search }).at(-1) ?? {}), { checks: "fail" } as const];
  return states.map((state) => ({ state }));
}
