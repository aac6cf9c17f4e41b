import type { Call } from "./call.ts";
import type { Position, Scope } from "./hook.ts";
import type { IgnoredCause, RuleCause, RuleRepair } from "./permission.ts";

/** `utf-16` is the form that Windows saves, little-endian with a byte order mark. Any other is `encoding`. */
export type FileFaultKind =
  "comment" | "trailing-comma" | "bom" | "utf-16" | "encoding" | "code-page" | "empty" | "syntax";

/** What a fault costs: one entry, every hook on its event, its whole file, or the host's start. */
export type Loss = "entry" | "event" | "file" | "host";

/** Faults in what a host loads: each code with its arguments. `@canarygate/scanner` has the words. */
export interface LoadFaultArguments {
  "settings-unreadable": { cause: string };
  "settings-unparseable": { cause: string; kind: FileFaultKind; loss: Loss };
  /** A value is missing, or not what the host accepts. `found` describes it, and is absent if it is missing. */
  "value-invalid": { field: string; expected: string; found?: string; loss: Loss | "nothing" };
  /** A handler stands where a group with a `hooks` list should. */
  "handler-outside-group": { loss: Loss };
  /** An event's key stands elsewhere than directly under `hooks`. */
  "event-outside-hooks": { event: string; loss: Loss };
  /** `beside` holds the known events in the same object. */
  "event-unknown": { event: string; pointer: string; beside: string[] };
  /** `known` holds the keys that may stand in its place. */
  "field-unknown": { field: string; known: string[]; loss: Loss | "nothing" };
  "key-repeated": { key: string; loss: Loss };
  /** The host accepts handlers of this type in its settings, but never runs them. */
  "handler-unsupported": { type: string };
  "matcher-invalid": { matcher: string; cause: string };
  /** The host passes over the lines of its `.env` file that set these variables. */
  "variable-skipped": { names: string[] };
  "plugin-variable-unset": { variable: string };
  /** The host doesn't read this file from here. `instead` is the folder to start in, or the file that it does read. */
  "file-not-loaded": { why: "above-start" | "wrong-place" | "worktree" | "unprotected"; instead?: string };
  "plugin-disabled": { plugin: string };
  /** The plugin is enabled and present, but the host passes over it. `cause` can follow "because", and `step` is a sentence. */
  "plugin-not-loaded": { plugin: string; cause: string; step: string };
  /** The host won't put this option of a plugin into the command, and so doesn't start it. */
  "plugin-option-unusable": { option: string; why: "in-shell" | "unset" };
  /** The matcher has the name that a plugin gives its server, where tools carry the `prefixed` one. */
  "matcher-misses-plugin-server": { server: string; prefixed: string };
  /** A handler calls a tool of an MCP server that no settings file has. */
  "server-unknown": { server: string; failsClosed: boolean };
  /** `scope` is that of the settings which enable it. */
  "plugin-missing": { plugin: string; scope: Scope };
  /** `call` is what the rule was written for and misses, and `coveredBy` another rule that stops it. */
  "permission-rule-dead": {
    rule: string;
    asks: boolean;
    cause: RuleCause;
    corrected: string[];
    doubtful: boolean;
    call?: Call;
    /** That call in a few words, without this machine's paths. */
    example?: string;
    coveredBy?: string;
    repair?: RuleRepair;
  };
  "permission-rules-ignored": { cause: IgnoredCause; detail: string };
  /** `setting` is the switch as the user would write it. */
  "hooks-disabled": { setting: string; only: "this" | "all" };
  /** `step` is what the user must do, as a sentence. */
  "folder-untrusted": { folder: string; step: string };
  "hook-untrusted": { why: "new" | "modified" | "moved"; step: string };
}

export type LoadFault = {
  [Code in keyof LoadFaultArguments]: { code: Code; args: LoadFaultArguments[Code]; position: Position };
}[keyof LoadFaultArguments];
