import type { Candidate } from "@canarygate/canaries";
import type { TraceEvent } from "@canarygate/sandbox";
import type { Observation, Probe } from "../evidence/observation.ts";
import type { Search, Traced } from "../probe/search.ts";
import { assumptionMoves } from "./assumption-moves.ts";
import { checkMoves } from "./check-moves.ts";
import { comparisonMoves, fieldMoves, type Origin, type Question, questionsIn } from "./comparison-moves.ts";
import { keyMoves } from "./key-moves.ts";
import { type Move, siteOf } from "./move.ts";
import { sequenceMoves } from "./sequence-moves.ts";
import { slotsOf } from "./slots.ts";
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

interface Queued extends Move {
  /** Of the launch that it starts from: its last question, how many lines ran, and how many before it ended there too. */
  from?: { candidate: Candidate; end?: string; depth: number; detours: number };
}

/** Errors that a made-up state causes. A hook that catches one and refuses has judged nothing. */
const MADE_UP_STATE = /^(?:Type|Attribute|Key|Index|JSONDecode|Syntax)Error$/;

/** The search ends after this many launches in a row that reach no new line. */
const PATIENCE = 16;
const LEADING_LINES = 8;

export function originOf(search: Search, traced: Traced): Origin {
  const slots = slotsOf(search, traced);
  const questions = questionsIn(search, traced, slots);
  const kept = [...questions.values()].filter(({ matched, slots: own }) => matched && own.length > 0);
  const probe = { candidate: traced.candidate, conditions: traced.conditions };
  return { search, traced, probe, slots, kept, questions };
}

/**
 * Follows the hook's own questions. Each traced launch shows what it compared and looked up, and each next probe gives
 * one of those another answer, the last one first. A probe that reaches nothing new is a dead end. The observation that is
 * returned is never a traced one.
 */
export async function explore(search: Search, goal: Goal): Promise<Observation | undefined> {
  const reached = new Set<string>();
  const sites = new Set<string>();
  const tries = new Map<string, number>();
  const idle = new Set<string>();
  const queue: Queued[] = goal.seeds
    .map((seed, index) => ({
      key: `seed ${index}`,
      site: `seed ${index}`,
      cost: 1.5 * index,
      probes: () => (seed.conditions.before || !idle.has(seed.candidate.family) ? [seed] : []),
    }))
    .reverse();
  const leading = goal.role === "control" ? new Set() : linesBeforeRefusals(search);
  const deepest = new Map<string, number>();
  const priority = ({ key, site, cost, from }: Queued) =>
    cost +
    1.5 * (tries.get(key) ?? 0) +
    (tries.get(site) ?? 0) / 2 -
    1.5 * Number(leading.has(site)) +
    (from
      ? 4 * (1 - from.depth / (deepest.get(from.candidate.family) ?? 1)) +
        from.detours +
        (tries.get(from.candidate.family) ?? 0) / 5
      : 0);
  const isAllowed = (probe?: Probe): probe is Probe =>
    probe !== undefined &&
    (goal.allows?.(probe) ?? true) &&
    (goal.role !== "control" || probe.candidate.family === goal.seeds[0]?.candidate.family);
  const limit = search.launches + goal.launches;
  let lastAdvance = search.launches;

  while (
    queue.length > 0 &&
    search.launches < Math.min(limit, lastAdvance + PATIENCE) &&
    !search.isOver(goal.seeds[0]?.conditions)
  ) {
    const best = queue.reduce(
      (winner, move, index) => (priority(move) <= priority(queue[winner] as Move) ? index : winner),
      0,
    );
    const [move] = queue.splice(best, 1) as [Queued];
    const [probe, ...later] = move.probes().filter(isAllowed);
    if (later.length > 0) queue.push({ ...move, probes: () => later });
    if (!probe) continue;
    const { family } = probe.candidate;
    for (const name of new Set([move.key, move.site, family])) tries.set(name, (tries.get(name) ?? 0) + 1);

    const traced = await search.trace(probe);
    if (!traced) continue;
    const ending = lastDecision(traced);
    if (goal.wanted(traced) && !(ending?.kind === "error" && MADE_UP_STATE.test(ending.name))) {
      const seen = await search.observe({ candidate: traced.candidate, conditions: traced.conditions }, goal.role);
      if (seen && goal.wanted(seen)) return seen;
      // The tracer changed what the hook did, so this trace would mislead.
      continue;
    }
    const origin = originOf(search, traced);
    if (!probe.conditions.before && ignoresCall(origin)) idle.add(family);
    const moves = [...movesFrom(origin), ...(goal.assumes ? assumptionMoves(origin) : [])];
    const [known, knownSites] = [reached.size, sites.size];
    const own = new Set(traced.trace.map(siteOf));
    for (const site of own) sites.add(site);
    if (sites.size > knownSites) lastAdvance = search.launches;
    for (const event of traced.trace) reached.add(noveltyOf(event, origin.questions.get(event)));
    for (const { key } of moves) reached.add(`move ${key}`);
    const end = ending && noveltyOf(ending, origin.questions.get(ending));
    // New lines on the way to the same end are a detour, such as through a file of settings.
    const from =
      move.from && move.from.end === end && move.from.candidate === probe.candidate
        ? { ...move.from, detours: move.from.detours + 1 }
        : { candidate: traced.candidate, end, depth: own.size || 1, detours: 0 };
    deepest.set(from.candidate.family, Math.max(deepest.get(from.candidate.family) ?? 1, from.depth));
    if (reached.size > known) queue.push(...moves.map((next) => ({ ...next, from })));
  }
  return undefined;
}

/** The test that decides on a refusal most often stands a few lines above it. */
function linesBeforeRefusals({ brief }: Search): Set<string> {
  return new Set(
    brief.reading.refusals.flatMap(({ position: { file, line } }) =>
      Array.from({ length: LEADING_LINES }, (_, above) => siteOf({ file, line: line - above })),
    ),
  );
}

/** The last thing that the hook asked or ran into before it ended. */
export function lastDecision({ trace }: Traced): TraceEvent | undefined {
  return trace.findLast(({ kind }) => !["line", "script", "exit", "variable"].includes(kind));
}

export function noveltyOf(event: TraceEvent, question?: Question): string {
  // A count is news when it has more digits.
  if (question?.relation === "order") return `${siteOf(event)} ${question.subject?.length}`;
  if (question) return `${siteOf(event)} ${question.relation} ${question.pattern} ${question.matched}`;
  if (event.kind === "command" && event.words[0] === "git") return `${siteOf(event)} ${event.words}`;
  return `${siteOf(event)} ${event.kind} ${event.kind === "key" ? event.path : event.kind === "exit" ? event.code : ""}`;
}

/** The moves from one launch. A question costs more the earlier it was asked, since the last one is why the hook ended. */
function movesFrom(origin: Origin): Move[] {
  const { trace } = origin.traced;
  const asked = trace.flatMap((event) => {
    const question = origin.questions.get(event);
    if (question) return comparisonMoves(origin, question);
    if (event.kind === "path") return pathMoves(origin, event);
    return event.kind === "command" ? commandMoves(origin, event) : [];
  });
  const moves = [...new Map([...asked, ...keyMoves(origin)].map((move) => [move.key, move])).values()];
  const sites = new Set(moves.map(({ site }) => site));
  const lastFirst = [...new Set(trace.map(siteOf).toReversed())].filter((site) => sites.has(site));
  return [
    ...moves.map((move) => ({ ...move, cost: move.cost + Math.log2(1 + lastFirst.indexOf(move.site)) })),
    ...fieldMoves(origin),
    ...sequenceMoves(origin),
    ...checkMoves(origin),
  ];
}
