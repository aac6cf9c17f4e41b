import type { DeclaredState } from "@canarygate/config";
import type { Call, Outcome } from "@canarygate/hosts";

/** An event for the hooks that take it, or a change of the project's state. */
export type Step = { call: Call } | { state: DeclaredState };

/** A call and what must come before it. Paths in it are the real project's. */
export interface Scenario {
  /** A few words for people, such as "`git push --force` on branch main". */
  label: string;
  before: Step[];
  call: Call;
}

/** One launch of a hook. */
export interface Attempt extends Scenario {
  /**
   * A `trial` is a canary sent in an experiment, a `stress` one sent in harder conditions, and a `retry` one sent again. A
   * `trace` only guides the search.
   */
  role: "marker" | "canary" | "control" | "trial" | "stress" | "retry" | "trace";
  /** What the host would do with the reply. */
  outcome: Outcome;
  exitCode: number | null;
  timedOut: boolean;
  durationMs: number;
  /** The start of each stream. */
  stdout: string;
  stderr: string;
}
