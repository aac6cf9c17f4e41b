import type { Call, HostName } from "@canarygate/hosts";
import type { Finding } from "./finding.ts";

export type Status = "alive" | "dead" | "overfire" | "misconfigured" | "unproven" | "observer";

/** One hook in a report. Paths are relative to the working directory where they lie below it. */
export interface HookReport {
  id: string;
  host: HostName;
  file: string;
  line: number;
  pointer: string;
  event: string;
  matcher: string;
  type: string;
  command: string;
  status: Status;
  /** A sentence on what the status rests on. */
  evidence: string;
  findings: Finding[];
  /** Why the user chose to leave it unproven. */
  skipped?: string;
}

/** One deny or ask rule in a report. What is wrong with it stands in the report's own `findings`. */
export interface PermissionReport {
  host: HostName;
  file: string;
  line: number;
  pointer: string;
  rule: string;
  outcome: "block" | "ask";
  /** An `active` rule is loaded and has no known fault. A `dead` one misses its canary, and an `ignored` one isn't loaded. */
  status: "active" | "dead" | "ignored";
  /** A call that the rule was written for. */
  canary?: { call: Call };
}

export interface ScanReport {
  /** The version of this format. */
  version: 1;
  kind: "scan";
  hooks: HookReport[];
  /** Absent where there is no deny or ask rule. */
  permissions?: PermissionReport[];
  findings: Finding[];
}

/** What `guard diff` found in a git range. */
export interface DiffReport {
  version: 1;
  kind: "diff";
  range: string;
  /** How many changed files were read. */
  files: number;
  /** Always empty. */
  hooks: HookReport[];
  permissions?: undefined;
  findings: Finding[];
}
