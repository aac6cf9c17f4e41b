import { isSequence, type Observation, type Probe, weightOf } from "@canarygate/launch";
import type { Search } from "../probe/search.ts";
import { assumptionMoves } from "./assumption-moves.ts";
import { type Move, siteOf } from "./move.ts";
import { movesFrom } from "./moves-from.ts";
import { lastDecision, noveltyOf, originOf } from "./origin.ts";
import { progressOf, untilLastRefusal } from "./progress.ts";
import { Queue } from "./queue.ts";
import { endsInError, failsOnState, hasFileForFolder, hasWrongType } from "./state-errors.ts";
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

/** The search ends after this many launches in a row that reach no new line. */
const PATIENCE = 28;

/**
 * Follows the hook's own questions. Each traced launch shows what it compared and looked up, and each next probe gives
 * one of those another answer, the last one first. A probe that reaches nothing new is a dead end. The observation that is
 * returned is never a traced one.
 */
export async function explore(search: Search, goal: Goal): Promise<Observation | undefined> {
  const [first] = goal.seeds;
  const [sites, idleFamilies] = [new Set<string>(), new Set<string>()];
  // A sequence is slow to send, so what it reaches doesn't keep a plain probe that gets as far from being followed.
  const [reached, reachedPlainly] = [new Set<string>(), new Set<string>()];
  const queue = new Queue();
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
  let [spent, idle] = [0, 0];

  while (spent < goal.launches && idle < PATIENCE && !search.isOver(first?.conditions)) {
    const move = queue.take();
    if (!move) break;
    const [probe, ...later] = move.probes().filter(isAllowed);
    if (probe) queue.count(move, probe.candidate);
    const { launches } = search;
    const traced = probe && (await search.trace(probe));
    // A made-up value of the wrong type leaves the question open, so the next one is tried in its place.
    const isRetried = later.length > 0 && traced !== undefined && hasWrongType(traced);
    if (later.length > 0) queue.add([{ ...move, cost: move.cost + (isRetried ? -2 : 1), probes: () => later }]);
    if (!traced) continue;
    idle += weightOf(traced);
    if (search.launches > launches) spent += weightOf(traced);

    const { candidate, conditions } = traced;
    if (isRetried || hasFileForFolder(traced)) continue;
    const ending = lastDecision(traced);
    if (goal.wanted(traced) && !(goal.role === "control" && failsOnState(traced)) && !endsInError(traced)) {
      const seen = await search.observe({ candidate, conditions }, goal.role);
      if (seen && goal.wanted(seen)) return seen;
      // The tracer changed what the hook did, so this trace would mislead.
      continue;
    }
    const reading = goal.role === "control" ? undefined : search.brief.reading;
    const origin = originOf(search, reading ? untilLastRefusal(traced, reading) : traced);
    const { trace } = origin.traced;
    if (!conditions.before && ignoresCall(origin)) idleFamilies.add(candidate.family);
    const isNew = addsTo(sites, trace.map(siteOf));
    if (isNew) idle = 0;
    // A guess is made of the hook's own words, so it meets comparisons by chance. Only a new line makes it worth following.
    else if (!move.start && !conditions.without && search.plan.canaries.includes(candidate)) continue;
    const moves = [
      ...movesFrom(origin, ({ key }) => !reached.has(`move ${key}`)),
      ...(goal.assumes ? assumptionMoves(origin) : []),
    ];
    const news = [
      ...trace.map((event) => noveltyOf(event, origin.questions.get(event))),
      ...moves.map(({ key }) => `move ${key}`),
    ];
    const end = ending && noveltyOf(ending, origin.questions.get(ending));
    const depth = new Set(trace.filter(({ kind }) => kind !== "line").map(siteOf)).size;
    const progress = reading ? progressOf(trace, reading) : 0;
    const isNews = addsTo(reached, news);
    if (isSequence(conditions) ? isNews : addsTo(reachedPlainly, news))
      queue.addFrom(move, { candidate, end, depth, progress, isNew }, moves);
  }
  return undefined;
}

/** Adds the names, and says whether any was new. */
function addsTo(known: Set<string>, names: Iterable<string>): boolean {
  const { size } = known;
  for (const name of names) known.add(name);
  return known.size > size;
}
