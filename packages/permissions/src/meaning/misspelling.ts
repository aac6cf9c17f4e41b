import type { RuleCause } from "@canarygate/host-kit";

/** The word that a canary has where its rule has a wildcard. It names nothing that exists. */
export const FILLER = "canarygate";

/** One way in which a pattern is often miswritten. */
export interface Misspelling {
  cause: RuleCause;
  sign: RegExp;
  /** The patterns that were meant. Absent where no pattern can say it. */
  meant?(pattern: string): string[];
  /** A pattern that looks like this may be meant as it stands. */
  doubt?: RegExp;
  /** There is more than one way to put it right. */
  isGuess?: boolean;
}
