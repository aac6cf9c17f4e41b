import { isAbsolute } from "node:path";
import type { EndedTask, EventDetail, EventKind, GuardEvent, ToolEventKind } from "./event.ts";
import type { EventContext, Json, Subscription } from "./guard-host.ts";

export const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

export const fieldsOf = (value: unknown): Json => (typeof value === "object" && value !== null ? (value as Json) : {});

/** How one host's payloads differ from the others'. */
export interface PayloadRules {
  /** The key of the agent's last message, at a stop. */
  messageField: string;
  /** A prompt that starts with `tag` is the host's own, and reports the end of background commands. */
  notification?: { tag: string; readEndedTasks(prompt: string): EndedTask[] };
  readToolEvent(kind: ToolEventKind, payload: Json, cwd: string, context: EventContext): EventDetail | undefined;
}

/** Reads what all hosts send alike, and the rest by one host's rules. */
export function readEvent(
  payload: Json,
  context: EventContext,
  subscriptions: readonly Subscription[],
  rules: PayloadRules,
): GuardEvent | undefined {
  const subscription = subscriptions.find(({ event }) => event === payload.hook_event_name);
  const session = textOf(payload.session_id);
  const cwd = textOf(payload.cwd);
  if (!subscription || session === undefined || !cwd || !isAbsolute(cwd)) return undefined;
  const { event: hook, kind } = subscription;
  const isOnTool = kind === "before-tool" || kind === "after-tool";
  const detail = isOnTool ? rules.readToolEvent(kind, payload, cwd, context) : readTurnEvent(kind, payload, rules);
  return detail && { ...detail, hook, session, cwd };
}

/** A subagent's prompt and stop lie inside its parent's turn. */
function readTurnEvent(
  kind: Exclude<EventKind, ToolEventKind>,
  payload: Json,
  { messageField, notification }: PayloadRules,
): EventDetail | undefined {
  if (kind === "session-start") return { kind, fresh: payload.source !== "compact" };
  if (kind === "stop") return payload.agent_id ? undefined : { kind, message: textOf(payload[messageField]) ?? "" };
  const text = textOf(payload.prompt) ?? "";
  return notification && text.trimStart().startsWith(notification.tag)
    ? { kind, text, fromUser: false, endedTasks: notification.readEndedTasks(text) }
    : { kind, text, fromUser: !payload.agent_id, endedTasks: [] };
}
