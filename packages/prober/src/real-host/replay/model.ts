import type { Status } from "@canarygate/findings";
import type { HostName, Outcome } from "@canarygate/hosts";
import type { LaunchOptions } from "@canarygate/launch";
import type { IsolationReport } from "@canarygate/sandbox";
import type { Progress } from "../../model/options.ts";
import type { AuditReport } from "../../model/report.ts";

/** Pass the options that the audit had, so that the host meets the same hooks. */
export interface VerifyOptions extends Omit<LaunchOptions, "pending" | "observers"> {
  report: AuditReport;
  onProgress?: (progress: Progress) => void;
}

export type Agreement = "agrees" | "disagrees" | "unplayed";

/** One of a verdict's scenarios, played through the host. */
export interface Replay {
  role: "canary" | "control";
  label: string;
  /** What the host does if the audit is right. */
  expected: Outcome;
  /** What this hook made the host do. Absent where it could not be played. */
  observed?: Outcome;
  /** Why it could not be played. */
  reason?: string;
}

export interface VerifiedHook {
  id: string;
  host: HostName;
  file: string;
  pointer: string;
  /** The audit's verdict. */
  status: Status;
  /** `agrees` needs every scenario to be played. One that differs is enough for `disagrees`. */
  agreement: Agreement;
  /** A sentence on what the host did, or why it could not be asked. */
  evidence: string;
  replays: Replay[];
}

export interface VerifiedHost {
  host: HostName;
  title: string;
  /** Absent where it isn't installed. */
  program?: string;
  version?: string;
  /** The release that the audit's rules were checked against. */
  testedVersion: string;
  /** The barriers that each held a tripwire alone. Empty where the host was not started, or was `refused`. */
  barriers: string[];
  /** Why the barriers could not be proven. No canary was then sent. */
  refused?: string;
}

export interface Verification {
  /** The version of this format. */
  version: 1;
  kind: "verify";
  isolation: IsolationReport;
  hosts: VerifiedHost[];
  hooks: VerifiedHook[];
  /** The deny and ask rules, each with its text as its id. Absent where there are none. */
  permissions?: VerifiedHook[];
}
