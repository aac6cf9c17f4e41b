import type { Candidate } from "@canarygate/canaries";
import type { Move } from "./move.ts";

/** The launch that a move starts from. */
export interface Start {
  candidate: Candidate;
  /** Names the last thing that it asked. */
  end?: string;
  /** How many lines asked something. Those that only print a message are no progress. */
  depth: number;
  /** How many of the branches on the way to a refusal it entered. */
  progress: number;
  /** It reached a line that no launch before it had. */
  isNew: boolean;
  /** How many launches before it got no further. */
  detours: number;
}

export type Queued = Move & { start?: Start };

/** What each thing adds to a move's cost. */
const WEIGHTS = { sameQuestion: 1.5, sameLine: 0.5, sameFamily: 0.2, shallow: 3, behind: 1.5, detour: 1 };

/** The moves that are yet to be tried. It prefers those from the furthest launch, and lets no question, line or tool starve the rest. */
export class Queue {
  readonly #moves: Queued[] = [];
  readonly #tries = new Map<string, number>();
  /** The most that any launch of each family has reached. */
  readonly #best = new Map<string, Pick<Start, "depth" | "progress">>();

  add(moves: readonly Queued[]): void {
    this.#moves.push(...moves);
  }

  /** Adds the moves from the launch that `parent` led to. */
  addFrom(parent: Queued, launch: Omit<Start, "detours">, moves: readonly Move[]): void {
    const start = startOf(launch, parent.start);
    const { depth, progress } = this.#bestFor(start);
    this.#best.set(start.candidate.family, {
      depth: Math.max(depth, start.depth),
      progress: Math.max(progress, start.progress),
    });
    this.add(moves.map((move) => ({ ...move, start })));
  }

  /** The cheapest move, and of equals the latest. */
  take(): Queued | undefined {
    const costs = this.#moves.map((move) => this.#cost(move));
    const least = costs.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
    return this.#moves.splice(costs.lastIndexOf(least), 1)[0];
  }

  count({ key, site }: Move, { family }: Candidate): void {
    for (const name of new Set([key, site, family])) this.#tries.set(name, this.#triesOf(name) + 1);
  }

  #triesOf(name: string): number {
    return this.#tries.get(name) ?? 0;
  }

  #cost({ key, site, cost, start }: Queued): number {
    const own = cost + WEIGHTS.sameQuestion * this.#triesOf(key) + WEIGHTS.sameLine * this.#triesOf(site);
    if (!start) return own;
    const best = this.#bestFor(start);
    return (
      own +
      WEIGHTS.behind * Math.log2(1 + best.progress - start.progress) +
      WEIGHTS.shallow * (1 - start.depth / best.depth) +
      WEIGHTS.detour * start.detours +
      WEIGHTS.sameFamily * this.#triesOf(start.candidate.family)
    );
  }

  #bestFor({ candidate }: Start): Pick<Start, "depth" | "progress"> {
    return this.#best.get(candidate.family) ?? { depth: 1, progress: 0 };
  }
}

function startOf(launch: Omit<Start, "detours">, before: Start | undefined): Start {
  if (!before || launch.progress > before.progress) return { ...launch, detours: 0 };
  // New lines on the way to the same end, such as those that read a file of settings, add no depth.
  const isSame = before.candidate === launch.candidate && before.end === launch.end;
  return { ...(isSame ? before : launch), detours: isSame || !launch.isNew ? before.detours + 1 : 0 };
}
