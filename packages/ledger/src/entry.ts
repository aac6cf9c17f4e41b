/** The format that this package writes. It only ever gains optional fields. A line of any other version is skipped. */
export const FORMAT_VERSION = 1;

export type CheckKind = "test" | "build" | "lint" | "type-check";

/**
 * `suspect`: the command failed, and the check is one of several parts that may be to blame.
 * `unknown`: the check was tried, but its result was hidden, unreported or out of date.
 */
export type CheckOutcome = "pass" | "fail" | "suspect" | "unknown";

/** What one run of a check covered. Paths are relative to the session's root, which is `.` itself. */
export interface CheckScope {
  /** The work tree, if it isn't the session's root. */
  root?: string;
  paths: string[];
  /** Fingerprints of the arguments that left something out. */
  filters: string[];
  /** Fingerprints of the test names that it picked. */
  names: string[];
  /** Checks of one kind and family can stand in for each other. Absent for a script that may run any tool. */
  family?: string;
  language?: string;
  reach: "paths" | "package" | "project";
  /** It compiles the code and leaves out the files that hold only tests. */
  omitsTests?: true;
}

/** A file or a test that failed. */
export interface FailedPart {
  path?: string;
  /** Fingerprints of the names by which the test could be picked. */
  names?: string[];
}

interface Check {
  name: string;
  kinds: CheckKind[];
  /** Without it, the check is taken to cover everything. */
  scope?: CheckScope;
  /** A fingerprint of the agent's changes to the files that the check could see. */
  saw?: string;
}

export interface CheckResult extends Check {
  outcome: CheckOutcome;
  /** All that failed, where the output named it. */
  failed?: FailedPart[];
}

/** A check that is still running, with the outcome that each exit status would give it. */
export interface PendingCheck extends Check {
  ifZero: CheckOutcome;
  otherwise: CheckOutcome;
  /** How much of its output will be shown: an `OutputView` of `@canarygate/toolchain`. */
  view?: object;
  /** It picks tests by name. */
  picks?: boolean;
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
  /** How many of those some check could read, and how many of these no pass has seen. Without it, any pass on `tree` counts. */
  coverage?: { checkable: number; unchecked: number };
  /** How many secrets, weakened tests and loosened checks the turn's changes hold without the user's consent. */
  findings?: number;
  /** The paths of standing failures that no longer exist. */
  removed?: string[];
  /** A check is still running in the background, so the turn goes on. */
  waiting?: true;
  policy: StopPolicy;
  /** Whether the agent's message claims that the work is complete. */
  claim?: Judgment;
}

export type StopVerdict =
  | { allow: true; reason: "unchanged" | "verified" | "no-check" | "escape-hatch" | "refusal-limit" | "no-claim" }
  | { allow: false; reason: "unchecked" | "failing" | "findings" };

interface CommandEffects {
  /** It ran a formatter. */
  formats?: true;
  /** It left work running: the host's id for that, or `&` if its end will never be reported. */
  job?: string;
}

/** One thing that happened. Paths are relative to the session's `root`, and every `tree` is a fingerprint. */
export type Fact =
  | { type: "session"; host: string; root: string }
  /** A hook fired and had nothing else to record. */
  | { type: "fired" }
  /** The user spoke. `was` is the tree without the user's own edits, where they made some in an open turn. */
  | { type: "prompt"; tree: string; was?: string }
  | { type: "worktree"; root: string }
  | { type: "edit"; paths: string[]; call?: string }
  /** A command or an MCP tool that may write files is about to run. `writes` are those that it names. */
  | { type: "command-started"; call: string; writes?: string[] }
  /** It has ended, and held no check. A command that only reads has no `call`. */
  | ({ type: "command"; call?: string } & CommandEffects)
  | { type: "check-started"; call: string; tree?: string; writes?: string[] }
  /** `failure` is a fingerprint of the command and of how it failed. `paths` are the agent's changes so far. */
  | ({
      type: "check";
      tree: string;
      results: CheckResult[];
      call?: string;
      task?: string;
      failure?: string;
      paths?: string[];
    } & CommandEffects)
  | { type: "background"; task: string; tree: string; checks: PendingCheck[]; call?: string }
  | { type: "job-ended"; job: string }
  | { type: "finding"; action: "deny" | "ask"; rule: string; path: string; call?: string }
  /** `rule` is the place of a project rule in the list that the judge was asked about. */
  | { type: "rule"; rule: number; broken: Judgment }
  /** `seen` counts the entries that the verdict was based on, since others may land while it is reached. */
  | ({ type: "stop"; seen: number; paths: string[]; verdict: StopVerdict; entry?: string } & StopFacts)
  | { type: "fault"; cause: string };

export type Entry = Fact & {
  v: typeof FORMAT_VERSION;
  /** Milliseconds since 1970. */
  at: number;
  /** The host's name for the event that was being handled. */
  hook?: string;
};
