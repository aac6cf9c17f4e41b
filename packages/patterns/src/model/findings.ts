interface Finding {
  path: string;
  /** Twelve hex digits that name this finding in a list of allowed ones. They don't depend on the line. */
  fingerprint: string;
}

/** A secret that a change adds. It never holds the secret. */
export interface SecretFinding extends Finding {
  /** For example `aws-access-key`, `private-key`, `url-credentials` or `assigned-secret`. */
  rule: string;
  /** Who issued it, such as `AWS`, or `Generic` when its shape doesn't tell. */
  provider: string;
  /** From 1, in the text after the change. */
  line: number;
}

export type WeakenedTestRule =
  "test-file-deleted" | "test-file-emptied" | "test-removed" | "test-skipped" | "test-focused" | "test-gutted";

/** One way in which a change weakens one file's tests. */
export interface WeakenedTest extends Finding {
  rule: WeakenedTestRule;
  /** Of the first marker in the text after the change, or of the first lost case in the text before it. */
  line: number;
  /** How many cases are lost, or how many markers are added. */
  count: number;
  /** The first added marker, such as `it.skip` or `@Disabled`. */
  marker?: string;
}
