/**
 * How tests are written in one language. Apart from `openings`, the regexes read code whose comments and strings are
 * blanked. Each repeat in them is bounded, which keeps the scan linear.
 */
export interface Language {
  /** File names that runners take for tests. */
  testName: RegExp;
  /** Where else tests may live: in any file of a test folder, in any file at all, or nowhere. */
  alsoIn: "test-folders" | "any-file" | "none";
  /** Where comments and strings begin: see `mask`. */
  openings: RegExp;
  /** Ends just after a case's name, given as `name`, or else just before its title or its function's signature. */
  cases: RegExp;
  /**
   * What switches tests off, told apart by a named group: `ahead` stands before its tests, `option` in the head of one
   * and `inside` in its body, while `focus` stands before the only ones that will run.
   */
  markers: RegExp;
}
