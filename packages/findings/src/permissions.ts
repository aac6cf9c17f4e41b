import type { Call, HostName, PermissionRule } from "@canarygate/hosts";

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

/** `shown` gives a file's path as the report has it. */
export function reportPermission(rule: PermissionRule, shown: (file: string) => string): PermissionReport {
  const { host, file, pointer, position, text, outcome, loaded, deadBecause, canary } = rule;
  return {
    host,
    file: shown(file),
    line: position.line,
    pointer,
    rule: text,
    outcome: outcome === "ask" ? "ask" : "block",
    status: !loaded ? "ignored" : deadBecause ? "dead" : "active",
    ...(canary && { canary: { call: canary } }),
  };
}
