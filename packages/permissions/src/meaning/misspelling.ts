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

/** Full-width signs, dashes, odd spaces and invisible characters. Amid Chinese or Japanese text they may be meant. */
export const LOOK_ALIKE: RegExp = /^[^\p{Lo}]*(?:[\uFF01-\uFF5E\u00A0\u3000\u200B\u2060\uFEFF]| [–—]\w)[^\p{Lo}]*$/u;

/** The text with ASCII in place of those. A long dash stands for the two hyphens that an editor has joined. */
export function asTyped(text: string): string {
  return text
    .replace(/ [–—](?=\w\w)/g, " --")
    .replace(/ [–—]/g, " -")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");
}
