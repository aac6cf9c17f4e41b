import type { DeclaredState } from "@canarygate/config";
import type { Finding, HookReport, PermissionReport } from "@canarygate/findings";
import type { Call, HostName, Outcome, Position } from "@canarygate/hosts";
import type { IsolationReport } from "@canarygate/sandbox";
import type { Repair } from "@canarygate/scanner";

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
