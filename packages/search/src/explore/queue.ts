import type { Candidate } from "@canarygate/canaries";
import type { Move } from "./move.ts";

/** The launch that a move starts from. */
export interface Start {
  candidate: Candidate;
  /** Names the last thing that it asked. */
  end?: string;
  /** How many lines asked something. Those that only print a message are no progress. */
  depth: number;
  /** How many launches before it had the same call and the same end. */
  detours: number;
}

export type Queued = Move & { start?: Start };

/** What each thing adds to a move's cost. */
const WEIGHTS = { sameQuestion: 1.5, sameLine: 0.5, sameFamily: 0.2, shallow: 4, detour: 1, leading: -1.5 };

/** The moves that are yet to be tried. It prefers those from the deepest launch, and lets no question, line or tool starve the rest. */
export class Queue {
  readonly #moves: Queued[] = [];
  readonly #tries = new Map<string, number>();
  readonly #deepest = new Map<string, number>();

  /** `leading` are the lines that are likeliest to decide. */
  constructor(readonly leading: ReadonlySet<string>) {}

  add(moves: readonly Queued[]): void {
    this.#moves.push(...moves);
  }

  /** Adds the moves from the launch that `parent` led to. */
  addFrom(parent: Queued, launch: Omit<Start, "detours">, moves: readonly Move[]): void {
    const { start: before } = parent;
    // New lines on the way to the same end are a detour, such as through a file of settings.
    const isDetour = before?.candidate === launch.candidate && before.end === launch.end;
    const start = isDetour ? { ...before, detours: before.detours + 1 } : { ...launch, detours: 0 };
    const { family } = start.candidate;
    this.#deepest.set(family, Math.max(this.#deepest.get(family) ?? 1, start.depth));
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
    const own =
      cost +
      WEIGHTS.sameQuestion * this.#triesOf(key) +
      WEIGHTS.sameLine * this.#triesOf(site) +
      WEIGHTS.leading * Number(this.leading.has(site));
    if (!start) return own;
    const { family } = start.candidate;
    const shortfall = 1 - start.depth / (this.#deepest.get(family) ?? 1);
    return (
      own + WEIGHTS.shallow * shortfall + WEIGHTS.detour * start.detours + WEIGHTS.sameFamily * this.#triesOf(family)
    );
  }
}
