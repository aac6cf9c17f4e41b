/** The `guard` section of `.canarygate.json`. All but `rules` and `strict` apply only after `guard trust`. */
export interface GuardConfig {
  /** The project's own checks, by the first words of their commands, in which `*` stands for any text. */
  checks?: Array<{ command: string; kind: "test" | "build" | "lint" | "type-check" }>;
  /** False leaves only `checks`. */
  builtInChecks?: boolean;
  /** Globs of files whose changes call for no check. */
  ignore?: string[];
  /** Findings to let through. Each entry takes those that match all of its fields; `path` is a glob. */
  allow?: Array<{ rule?: string; path?: string; id?: string }>;
  /** Rules for the judge to hold each edit against. */
  rules?: string[];
  /** Closes the escape hatch: stopping a second time no longer lets an unchecked change through. */
  strict?: boolean;
}
