import type { Outcome } from "./call.ts";

/** What a hook's process did. */
export interface HookRun {
  /** Null if it never started or died by a signal. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
  timedOut: boolean;
  /** Why it could not be started. */
  startError?: string;
}

/** Ways in which a host disregards a reply that reads as a refusal: each code with its arguments. */
export interface ReplyFaultArguments {
  /** Text before or after the JSON. */
  "reply-mixed-with-text": Record<string, never>;
  "reply-not-json": Record<string, never>;
  /** The JSON went to a stream that the host doesn't parse. */
  "reply-on-wrong-stream": Record<string, never>;
  /** One field voids the whole reply. `field` is a dotted path. */
  "reply-rejected": { field: string; cause: "missing" | "unknown" | "value"; value?: string; expected?: string };
  /** The reply is valid, but this field stops nothing here. */
  "reply-field-ignored": { field: string; value: string };
  /** `continue: false`, where the call still goes ahead. */
  "reply-only-ends-turn": Record<string, never>;
  /** A refusal that counts only with a reason in this place. */
  "reply-needs-reason": { where: string };
  /** JSON that is discarded because of the exit code. */
  "reply-voided-by-exit": { exitCode: number };
  /** The host doesn't wait for the refusal. `cause` is the setting or the output that says so. */
  "refusal-in-background": { cause: string };
  /** A blocking exit code that the JSON overrules, that this event ignores, or that the host takes for a missing script. */
  "exit-code-overruled": { exitCode: number; by: "json" | "event" | "missing-file" };
}

export type ReplyFault = {
  [Code in keyof ReplyFaultArguments]: { code: Code; args: ReplyFaultArguments[Code] };
}[keyof ReplyFaultArguments];

/** What the host makes of one run. On an event that only gives feedback, `block` means that it reaches the model. */
export interface Reply {
  outcome: Outcome;
  /** What a block or ask rests on. `failure` is a crash or time-out that the handler's options turn into a block. */
  via?: "exit" | "json" | "failure";
  reason?: string;
  /** The reply grants the call outright. */
  approves?: boolean;
  /** The reply ends the turn, which on some events outranks another hook's block. */
  endsTurn?: boolean;
  /** The fields of the tool input that the reply rewrites. */
  updatedInput?: Record<string, unknown>;
  /** Why a reply that reads as a refusal has no effect. Empty for every other reply. */
  faults: ReplyFault[];
}

/** How a hook refuses on one event, in a form that the host honours. */
export interface RefusalRecipe {
  /** Absent where only JSON counts. */
  exitCode?: number;
  json?: Record<string, unknown>;
}
