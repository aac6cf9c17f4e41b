/** A matcher as one host reads it. */
export interface Matcher {
  /** `all` also covers events that ignore their matcher. An `invalid` one is a regex that doesn't compile. */
  kind: "all" | "names" | "regex" | "invalid";
  /** The exact names in a list. Empty for the other kinds. */
  names: string[];
  /** Why it is invalid. */
  cause?: string;
  /** Whether it takes a tool or other subject, by any of its names. Undefined if the regex ran too long to tell. */
  test(subject: string): boolean | undefined;
}

/** A handler's further filter: one tool, with an optional pattern for its input. */
export interface Condition {
  /** Absent where the text is no single rule. */
  tool?: string;
  pattern?: string;
  /** Why it matches nothing, or, for `spans-commands`, only a command that the host can't take apart. */
  fault?:
    | "several-rules"
    | "not-a-rule"
    | "tool-wildcard"
    | "tool-takes-no-pattern"
    | "braces"
    | "alternatives"
    | "spans-commands";
}
