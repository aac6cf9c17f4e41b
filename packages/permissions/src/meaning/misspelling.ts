/** The word that a canary has where its rule has a wildcard. It names nothing that exists. */
export const FILLER = "canarygate";

/** Why a deny or ask rule misses what it was meant for. `@canarygate/scanner` has the words. */
export type RuleCause =
  | "not-a-rule"
  | "several-rules"
  | "empty-pattern"
  | "unknown-tool"
  | "takes-no-pattern"
  | "takes-no-path"
  | "main-field"
  | "stray-spaces"
  | "quotes"
  | "regex"
  | "braces"
  | "variable"
  | "prefix-mark-inside"
  | "prefix-mark-on-path"
  | "wildcard-in-prefix"
  | "word-boundary"
  | "pipe-spacing"
  | "no-arguments"
  | "redirection"
  | "command-list"
  | "single-slash"
  | "path-form"
  | "outside-project"
  | "needs-domain"
  | "not-a-domain"
  | "several-words"
  | "no-wildcards"
  | "shell-syntax"
  | "anchor"
  | "invalid-regex";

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
