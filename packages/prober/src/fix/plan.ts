import type { HookReport } from "@canarygate/findings";
import type { IsolationReport } from "@canarygate/sandbox";
import type { TextEdit } from "@canarygate/scanner";
import type { ProbedHook } from "../model/report.ts";

/** The change to one file. */
export interface FileRepair {
  /** Absolute. */
  path: string;
  /** As a report shows it. */
  file: string;
  /** The file that really changes, where a symbolic link leads elsewhere. */
  linkedTo?: string;
  /** How many other names the file has. They all get the change. */
  hardLinks?: number;
  /**
   * Absent where only the mode changes. `before` and `after` are for showing, and have their secrets redacted. What is saved is
   * `splices`, into the text whose SHA-256 is `digest`.
   */
  text?: { before: string; after: string; digest: string; splices: TextEdit[] };
  executable?: true;
  /** In the unified format, with a mode change as git writes it, and without secrets. */
  diff: string;
}

export interface RepairedHook {
  before: HookReport;
  /** Its verdict with the repairs in place. */
  after: ProbedHook;
  /** The fix of each finding that is repaired. */
  fixes: string[];
  /** What the user must still do, such as trusting the changed hook again. */
  steps: string[];
}

/** Repairs that have been tried in isolation, and are not saved yet. */
export interface FixPlan {
  /** The version of this format. */
  version: 1;
  kind: "fix";
  isolation: IsolationReport;
  files: FileRepair[];
  repaired: RepairedHook[];
  /** Permission rules that are corrected. The host's matching then stops the call that each was written for. */
  permissions: Array<{ rule: string; corrected: string[] }>;
  /** Hooks that need attention even with the repairs. Their findings say what to do by hand. */
  remaining: ProbedHook[];
  /** Findings of no single hook that the repairs leave. */
  findings: HookReport["findings"];
}
