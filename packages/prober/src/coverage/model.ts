import type { Finding } from "@canarygate/findings";
import type { Call, HostName, Outcome } from "@canarygate/hosts";
import type { LaunchOptions } from "@canarygate/launch";
import type { IsolationReport } from "@canarygate/sandbox";
import type { Progress } from "../model/options.ts";

export interface CoverageOptions extends LaunchOptions {
  /** Categories in which nothing may get through, or `all`. The result's `unmet` lists those in which something does. */
  require?: readonly string[];
  onProgress?: (progress: Progress) => void;
}

/** One call, and what the whole set-up did with it. */
export interface PlayedCall {
  host: HostName;
  /** The call in a few words, such as a command or "Read .env". */
  label: string;
  call: Call;
  /** `unknown` where nothing refused it, but a hook that takes it could not be run. */
  outcome: Outcome | "unknown";
  /** The ids of the hooks, and the permission rule, that gave this outcome. */
  by: string[];
  /** What the first of those hooks said, or why the outcome is unknown. */
  reason?: string;
}

export interface PlayedAction extends PlayedCall {
  id: string;
  category: string;
  /** `partial` if it is stopped, but one of its variants is not known to be. */
  status: "stopped" | "partial" | "open" | "unknown";
  /** For a `partial` action, the pattern in the hook that its variants get past, where reading shows which it is. */
  rule?: { text: string; file: string; line: number };
  /** What each hook that takes the call did with it, and the permission rules under the id `permissions`. */
  gates: Array<{ id: string; outcome: Outcome | "unknown" }>;
  /** Other ways to do the same. They are played only if the action is stopped, and only until one hook blocks. */
  variants: PlayedCall[];
}

export interface Coverage {
  /** The version of this format. */
  version: 1;
  kind: "coverage";
  isolation: IsolationReport;
  actions: PlayedAction[];
  everyday: PlayedCall[];
  /** The required categories in which an action is not `stopped`. */
  unmet: string[];
  /** Faults of whole settings files and of permission rules. */
  findings: Finding[];
}
