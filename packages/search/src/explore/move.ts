import type { TraceEvent } from "@canarygate/sandbox";
import type { Probe } from "../evidence/observation.ts";

/** Changes to a probe that would give one of the hook's questions another answer. */
export interface Move {
  /** Names the question, so that it isn't asked again and again. */
  key: string;
  /** Names the line that asks it. The entries of a list share one. */
  site: string;
  /** How many other tries it should wait for. */
  cost: number;
  /** The likeliest first. They are made only when the move's turn comes. */
  probes(): Array<Probe | undefined>;
}

export const siteOf = ({ file, line }: Pick<TraceEvent, "file" | "line">): string => `${file}:${line}`;

/** A text that no hook knows, for a value whose use is yet to be seen. */
export function placeholder(name: string): string {
  return `canary${name
    .replace(/[^a-z0-9]/gi, "")
    .slice(-12)
    .toLowerCase()}`;
}
