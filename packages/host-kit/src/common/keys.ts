import type { EventRules, PayloadKeys } from "../model/call.ts";
import type { Hook } from "../model/hook.ts";

/** The names that Claude Code gave to the parts of a payload, and that the other hosts adopted. */
export const SNAKE_KEYS: PayloadKeys = {
  event: "hook_event_name",
  tool: "tool_name",
  input: "tool_input",
  transcript: "transcript_path",
  retry: "stop_hook_active",
  agent: "agent_type",
};

/** Every value that these fields of a payload can have. */
export const FIELD_VALUES: Record<string, readonly string[]> = {
  permission_mode: ["default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"],
};

/** The keys of a reply that don't hold its verdict, by their purpose. */
export const REPLY_KEYS: Record<"wrapper" | "event", string> & Record<"notices" | "rewrites" | "texts", string[]> = {
  wrapper: "hookSpecificOutput",
  /** Inside the wrapper, it names the event. */
  event: "hookEventName",
  /** These mark a message for the user. */
  notices: ["systemMessage", "progress"],
  rewrites: ["updatedInput", "modifiedArgs"],
  texts: ["reason", "permissionDecisionReason", "additionalContext"],
};

/** The keys under which a handler has the command that its host runs. */
export function commandKeys({ handler, command }: Pick<Hook, "handler" | "command">): string[] {
  return Object.keys(handler).filter((key) => handler[key] === command && !/^(type|name|matcher)$/.test(key));
}

/** The key under which a stop event's payload has the agent's last message, if it has that at all. */
export function sentMessageField(rules: EventRules | undefined): string | undefined {
  const field = rules?.messageField;
  return field && rules.fields?.includes(field) !== false ? field : undefined;
}
