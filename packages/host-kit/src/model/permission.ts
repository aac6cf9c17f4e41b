import type { Call, Outcome } from "./call.ts";
import type { HostName, Position, Scope } from "./hook.ts";

/** Why a deny or ask rule misses what it was meant for. `@canarygate/scanner` has the words. */
export type RuleCause =
  | "not-a-rule"
  | "several-rules"
  | "empty-pattern"
  | "unknown-tool"
  | "tool-wildcard"
  | "takes-no-pattern"
  | "takes-no-path"
  | "main-field"
  | "stray-spaces"
  | "quotes"
  | "look-alike"
  | "usage-line"
  | "shell-glob"
  | "regex"
  | "braces"
  | "variable"
  | "prefix-mark-inside"
  | "prefix-mark-on-path"
  | "wildcard-in-prefix"
  | "word-boundary"
  | "pipe-spacing"
  | "no-arguments"
  | "redirection"
  | "command-list"
  | "single-slash"
  | "path-form"
  | "outside-project"
  | "needs-domain"
  | "not-a-domain"
  | "several-words"
  | "no-wildcards"
  | "shell-syntax"
  | "anchor"
  | "invalid-regex";

/** One of the host's own rules on what the agent may do, whether or not the host would load it. */
export interface PermissionRule {
  host: HostName;
  scope: Scope;
  file: string;
  pointer: string;
  position: Position;
  /** The rule as a person would quote it. */
  text: string;
  /** What it does with a call that it matches. An `allow` rule is kept only where it can outrank the others. */
  outcome: Outcome;
  /** False where the host would not read it from here. */
  loaded: boolean;
  /** A call that its author meant it to match, where one can be made from its text. */
  canary?: Call;
  /** Why it doesn't match that call. */
  deadBecause?: RuleCause;
  /** What the host matches calls against, in that host's own form. */
  terms: Record<string, unknown>;
}

/** What a host's permission rules do with a call. */
export interface PermissionDecision {
  outcome: Exclude<Outcome, "allow">;
  rule: PermissionRule;
  /** The host refuses the call before any hook sees it, so no hook can rewrite it. */
  beforeHooks?: boolean;
}

/** Why a host ignores a whole list or file of rules. */
export type IgnoredCause =
  | "unknown-key"
  | "repeated-key"
  | "above-start"
  | "wrong-place"
  | "project-policy"
  | "policy-paths"
  | "unprotected"
  | "untrusted"
  | "managed-only"
  | "line-ends"
  | "invalid"
  | "stops-host"
  | "not-readable";

/** Sets the value at `pointer` to the first of `values`, and adds the others to the same list. */
export interface RuleRepair {
  pointer: string;
  values: unknown[];
}
