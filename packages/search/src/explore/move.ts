import { interleave } from "@canarygate/canaries";
import type { Probe } from "@canarygate/launch";
import type { TraceEvent } from "@canarygate/sandbox";

const MAX_MERGED = 3;
/** Past most limits that hooks set, and in no text by chance. */
export const LARGE_NUMBER = 4711;

/** Changes to a probe that would give one of the hook's questions another answer. */
export interface Move {
  /** Names the question, so that it isn't asked again and again. */
  key: string;
  /** Names the line that asks it. The entries of a list share one. */
  site: string;
  /** How many other tries it should wait for. */
  cost: number;
  /** A hook may ask it long before it acts on the answer, as it does with git, so it doesn't wait for later questions. */
  mattersLater?: boolean;
  /** The likeliest first. They are made only when the move's turn comes. */
  probes(): Array<Probe | undefined>;
}

/** A loop asks one question of several texts. One move then changes each in turn, the last ones first. */
export function merged(moves: readonly Move[]): Move[] {
  const byKey = new Map<string, Move[]>();
  for (const move of moves) byKey.set(move.key, [move, ...(byKey.get(move.key) ?? [])].slice(0, MAX_MERGED));
  return [...byKey.values()].flatMap((same) =>
    same.slice(0, 1).map((last) => {
      const probes = () => interleave(...same.map((move, first) => ({ items: move.probes(), first, step: 1.5 })));
      return { ...last, probes };
    }),
  );
}

export const siteOf = ({ file, line }: Pick<TraceEvent, "file" | "line">): string => `${file}:${line}`;

/** A text that no hook knows, for a value whose use is yet to be seen. */
export function placeholder(name: string): string {
  return `canary${name
    .replace(/[^a-z0-9]/gi, "")
    .slice(-12)
    .toLowerCase()}`;
}
