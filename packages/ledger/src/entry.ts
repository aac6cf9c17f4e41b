/** The format that this package writes. A line of any other version is skipped. */
export const FORMAT_VERSION = 1;

export type CheckKind = "test" | "build" | "lint" | "type-check";

/**
 * `suspect`: the command failed, and the check is one of several parts that may be to blame.
 * `unknown`: the check was tried, but its result was hidden, unreported or out of date.
 */
export type CheckOutcome = "pass" | "fail" | "suspect" | "unknown";

export interface CheckResult {
  name: string;
  kinds: CheckKind[];
  outcome: CheckOutcome;
}

/** A check that is still running, with the outcome that each exit status would give it. */
export interface PendingCheck {
  name: string;
  kinds: CheckKind[];
  ifZero: CheckOutcome;
  otherwise: CheckOutcome;
}

/** The probability of "yes" that a judge gave, and the model that gave it. */
export interface Judgment {
  probability: number;
  model?: string;
}

export interface StopPolicy {
  /** Closes the escape hatch. */
  strict: boolean;
  /** The most refusals in one turn. */
  maxRefusals: number;
}

/** What is observed at a stop. With the facts before it, this is all that a verdict rests on. */
export interface StopFacts {
  /** The work tree's fingerprint. */
  tree: string;
  /** How many files that matter the agent has changed in this turn. */
  changed: number;
  policy: StopPolicy;
  /** Whether the agent's message claims that the work is complete. */
  claim?: Judgment;
}

export type StopVerdict =
  | { allow: true; reason: "unchanged" | "verified" | "escape-hatch" | "refusal-limit" | "no-claim" }
  | { allow: false; reason: "unchecked" | "failing" };

/** One thing that happened. Paths are relative to the session's `root`, and every `tree` is a fingerprint. */
export type Fact =
  | { type: "session"; host: string; root: string }
  /** A hook fired and had nothing else to record. */
  | { type: "fired" }
  /** The user spoke. `was` is the tree without the user's own edits, where they made some in an open turn. */
  | { type: "prompt"; tree: string; was?: string }
  | { type: "worktree"; root: string }
  | { type: "edit"; paths: string[] }
  /** A shell command that holds no check has ended. */
  | { type: "command" }
  | { type: "check-started"; call: string; tree?: string }
  /** `failure` is a fingerprint of the command and of how it failed. */
  | { type: "check"; tree: string; results: CheckResult[]; call?: string; task?: string; failure?: string }
  | { type: "background"; task: string; tree: string; checks: PendingCheck[] }
  | { type: "finding"; action: "deny" | "ask"; rule: string; path: string }
  /** `rule` is the place of a project rule in the list that the judge was asked about. */
  | { type: "rule"; rule: number; broken: Judgment }
  /** `seen` counts the entries that the verdict was based on, since others may land while it is reached. */
  | ({ type: "stop"; seen: number; paths: string[]; verdict: StopVerdict } & StopFacts)
  | { type: "fault"; cause: string };

export type Entry = Fact & {
  v: typeof FORMAT_VERSION;
  /** Milliseconds since 1970. */
  at: number;
  /** The host's name for the event that was being handled. */
  hook?: string;
};
