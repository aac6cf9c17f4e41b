import type { Finding, HookReport, PermissionReport } from "@canarygate/findings";
import type { Call, HostName, Outcome, Position } from "@canarygate/hosts";
import type { Attempt, Scenario } from "@canarygate/launch";
import type { IsolationReport } from "@canarygate/sandbox";
import type { Repair } from "@canarygate/scanner";

/** The launches that a verdict rests on. */
export interface Proof {
  /** Refused by a live gate, or let through by a dead one. */
  canary?: Attempt;
  /** Let through by a live gate, or refused by one that overfires. */
  control?: Attempt;
  /** The canarygate command that repeats the telling launch in isolation, quoted for a POSIX shell. */
  rerun?: string;
}

/** One entry, arm or branch of a gate. */
export interface RuleReport {
  /** Its pattern. */
  text: string;
  position: Position;
  status: "alive" | "dead" | "unproven";
  /** The call that it is meant to refuse. Absent where none could be made. */
  canary?: Scenario;
  /** For a dead rule with one right repair. Paths are absolute. */
  repair?: Repair[];
}

export interface ProbedHook extends HookReport {
  proof: Proof;
  /** Empty where its refusals follow from no pattern on the call. */
  rules: RuleReport[];
  /** Every launch, in order. Only a probe of a single hook lists them. */
  attempts?: Attempt[];
}

export interface AuditReport {
  /** The version of this format. */
  version: 1;
  kind: "run";
  marker: string;
  isolation: IsolationReport;
  hooks: ProbedHook[];
  /** Absent where there is no deny or ask rule. */
  permissions?: PermissionReport[];
  findings: Finding[];
  /** Present where this run saved a baseline. */
  baseline?: { file: string; gates: number };
}

export interface ExplainedHook {
  id: string;
  host: HostName;
  file: string;
  pointer: string;
  command: string;
  ran: boolean;
  /** Absent where the hook did not run. */
  outcome?: Outcome;
  /** A sentence on what it did, or why it did not run. */
  evidence: string;
  exitCode?: number | null;
  stdout?: string;
  stderr?: string;
  findings: Finding[];
}

export interface ExplainedHost {
  host: HostName;
  call: Call;
  outcome: Outcome;
  /** The ids of the hooks, and the permission rule, that gave this outcome. Empty for `allow`. */
  by: string[];
  /** The permission rule that matches the call. */
  permission?: PermissionReport;
  /** How many deny and ask rules the host has loaded. */
  permissionRules: number;
}

export interface Explanation {
  /** The version of this format. */
  version: 1;
  kind: "explain";
  /** The weakest of the hosts' decisions. */
  outcome: Outcome;
  /** False where a hook that takes the call could not be run, and might have refused it. */
  complete: boolean;
  hosts: ExplainedHost[];
  isolation: IsolationReport;
  hooks: ExplainedHook[];
  findings: Finding[];
}
