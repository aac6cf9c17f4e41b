import type { Trace } from "@canarygate/sandbox";
import { type Observation, type Probe, under } from "../evidence/observation.ts";
import type { Search, Traced } from "../probe/search.ts";
import { assumptionMoves } from "./assumption-moves.ts";
import { checkMoves } from "./check-moves.ts";
import { comparisonMoves, fieldMoves } from "./comparison-moves.ts";
import { keyMoves } from "./key-moves.ts";
import { type Move, siteOf } from "./move.ts";
import { lastDecision, noveltyOf, type Origin, originOf } from "./origin.ts";
import { Queue } from "./queue.ts";
import { sequenceMoves } from "./sequence-moves.ts";
import { commandMoves, pathMoves } from "./state-moves.ts";
import { ignoresCall } from "./unseen.ts";

export interface Goal {
  /** Where to start, the likeliest first. */
  seeds: readonly Probe[];
  role: Observation["role"];
  wanted(seen: Observation): boolean;
  /** How many traced launches it may take. */
  launches: number;
  /** It may also set variables and supply programs that the hook lacks here. */
  assumes?: boolean;
  /** Which probes it may send. */
  allows?(probe: Probe): boolean;
}

/** Errors that a made-up state causes. A hook that catches one and refuses has judged nothing. */
const MADE_UP_STATE = /^(?:Type|Attribute|Key|Index|JSONDecode|Syntax)Error$/;
/** Errors from a made-up file where a folder belongs. Nothing follows from what a hook does after one. */
const WRONG_KIND = /^(?:ENOTDIR|NotADirectoryError)$/;

/** The search ends after this many launches in a row that reach no new line. */
const PATIENCE = 28;
const LEADING_LINES = 8;

/**
 * Follows the hook's own questions. Each traced launch shows what it compared and looked up, and each next probe gives
 * one of those another answer, the last one first. A probe that reaches nothing new is a dead end. The observation that is
 * returned is never a traced one.
 */
export async function explore(search: Search, goal: Goal): Promise<Observation | undefined> {
  const [first] = goal.seeds;
  const [reached, sites, idleFamilies] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const queue = new Queue(goal.role === "control" ? new Set() : linesBeforeRefusals(search));
  const seedMove = (seed: Probe, index: number): Move => ({
    key: `seed ${index}`,
    site: `seed ${index}`,
    cost: 1.5 * index,
    probes: () => (seed.conditions.before || !idleFamilies.has(seed.candidate.family) ? [seed] : []),
  });
  queue.add(goal.seeds.map(seedMove).reverse());
  const isAllowed = (probe?: Probe): probe is Probe =>
    probe !== undefined &&
    (goal.allows?.(probe) ?? true) &&
    (goal.role !== "control" || probe.candidate.family === first?.candidate.family);
  const limit = search.launches + goal.launches;
  let lastAdvance = search.launches;

  while (search.launches < Math.min(limit, lastAdvance + PATIENCE) && !search.isOver(first?.conditions)) {
    const move = queue.take();
    if (!move) break;
    const [probe, ...later] = move.probes().filter(isAllowed);
    if (later.length > 0) queue.add([{ ...move, cost: move.cost + 1, probes: () => later }]);
    if (probe) queue.count(move, probe.candidate);
    const traced = probe && (await search.trace(probe));
    if (!traced) continue;

    const { candidate, conditions } = traced;
    if (traced.trace.some((event) => event.kind === "error" && WRONG_KIND.test(event.name))) continue;
    const ending = lastDecision(traced);
    if (goal.wanted(traced) && !(ending?.kind === "error" && MADE_UP_STATE.test(ending.name))) {
      const seen = await search.observe({ candidate, conditions }, goal.role);
      if (seen && goal.wanted(seen)) return seen;
      // The tracer changed what the hook did, so this trace would mislead.
      continue;
    }
    const origin = originOf(search, goal.role === "control" ? traced : untilLastRefusal(search, traced));
    const { trace } = origin.traced;
    if (!conditions.before && ignoresCall(origin)) idleFamilies.add(candidate.family);
    if (addsTo(sites, trace.map(siteOf))) lastAdvance = search.launches;
    // A guess is made of the hook's own words, so it meets comparisons by chance. Only a new line makes it worth following.
    else if (!move.start && !conditions.without && search.plan.canaries.includes(candidate)) continue;
    const moves = [...movesFrom(origin, reached), ...(goal.assumes ? assumptionMoves(origin) : [])];
    const news = [
      ...trace.map((event) => noveltyOf(event, origin.questions.get(event))),
      ...moves.map(({ key }) => `move ${key}`),
    ];
    const end = ending && noveltyOf(ending, origin.questions.get(ending));
    const depth = new Set(trace.filter(({ kind }) => kind !== "line").map(siteOf)).size;
    if (addsTo(reached, news)) queue.addFrom(move, { candidate, end, depth }, moves);
  }
  return undefined;
}

/** Adds the names, and says whether any was new. */
function addsTo(known: Set<string>, names: Iterable<string>): boolean {
  const { size } = known;
  for (const name of names) known.add(name);
  return known.size > size;
}

/** The test that decides on a refusal most often stands a few lines above it. */
function linesBeforeRefusals({ brief }: Search): Set<string> {
  return new Set(
    brief.reading.refusals.flatMap(({ position: { file, line } }) =>
      Array.from({ length: LEADING_LINES }, (_, above) => siteOf({ file, line: line - above })),
    ),
  );
}

/** What a hook asks after its last refusal, to log or to notify, can't lead to one. */
function untilLastRefusal({ brief }: Search, traced: Traced): Traced {
  const late = new Set(brief.reading.pastRefusals.map(siteOf));
  const end = traced.trace.findIndex((event) => late.has(siteOf(event)));
  return end < 0 ? traced : { ...traced, trace: traced.trace.slice(0, end) };
}

/** The moves from one launch. A question costs more the earlier it was asked, since the last one is why the hook ended. */
function movesFrom(origin: Origin, reached: ReadonlySet<string>): Move[] {
  const { trace } = origin.traced;
  const asked = trace.flatMap((event) => {
    const question = origin.questions.get(event);
    if (question) return comparisonMoves(origin, question);
    if (event.kind === "path") return pathMoves(origin, event);
    return event.kind === "command" ? commandMoves(origin, event) : [];
  });
  const moves = [...new Map([...asked, ...keyMoves(origin)].map((move) => [move.key, move])).values()];
  const sites = new Set(moves.map(({ site }) => site));
  const lastFirst = (events: Trace) => [...new Set(events.map(siteOf).toReversed())].filter((site) => sites.has(site));
  // Once it has decided, a hook may start helpers that log or notify, so the files that refuse have an order of their own.
  const refusing = new Set(origin.search.brief.reading.refusals.map(({ position }) => position.file));
  const orders = [lastFirst(trace), lastFirst(trace.filter(({ file }) => refusing.has(file)))];
  const later = (site: string) => Math.min(...orders.map((order) => order.indexOf(site)).filter((index) => index >= 0));
  // A question that no launch has asked before follows from the last change, wherever it stands.
  const fresh = moves.filter(({ key }) => !reached.has(`move ${key}`)).sort((a, b) => later(a.site) - later(b.site));
  const rank = (move: Move) => Math.min(later(move.site), fresh.indexOf(move) >>> 0);
  return [
    ...moves.map((move) => ({ ...move, cost: move.cost + Math.log2(1 + rank(move)) })),
    ...guessMoves(origin),
    ...fieldMoves(origin),
    ...sequenceMoves(origin),
    ...checkMoves(origin),
  ];
}

/** Once a state has led the hook to look at the call, the likeliest canaries get another try. */
function guessMoves({ search, probe: { candidate, conditions }, questions }: Origin): Move[] {
  const looks = [...questions.values()].some(({ slots }) => slots.some(({ inCall }) => inCall));
  const isOrdinary = search.plan.markers.includes(candidate);
  const probes = () =>
    under(conditions, search.plan.canaries.filter(({ family }) => family === candidate.family).slice(0, 2));
  return conditions.before && looks && isOrdinary ? [{ key: "guess", site: "guess", cost: 0, probes }] : [];
}
