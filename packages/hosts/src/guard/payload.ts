import { isAbsolute } from "node:path";
import type { EventDetail, EventKind, GuardEvent } from "./event.ts";
import type { Json, Subscription } from "./guard-host.ts";

export const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

export const fieldsOf = (value: unknown): Json => (typeof value === "object" && value !== null ? (value as Json) : {});

/** Reads the fields that every host sends, and leaves the rest to `readDetail`. */
export function readEnvelope(
  payload: Json,
  subscriptions: readonly Subscription[],
  readDetail: (kind: EventKind, cwd: string) => EventDetail | undefined,
): GuardEvent | undefined {
  const subscription = subscriptions.find(({ event }) => event === payload.hook_event_name);
  const session = textOf(payload.session_id);
  const cwd = textOf(payload.cwd);
  if (!subscription || session === undefined || !cwd || !isAbsolute(cwd)) return undefined;
  const detail = readDetail(subscription.kind, cwd);
  return detail && { ...detail, hook: subscription.event, session, cwd };
}

export function readSessionStart(payload: Json): EventDetail {
  return { kind: "session-start", fresh: payload.source !== "compact" };
}

/** A subagent's prompt and stop lie inside its parent's turn. */
export function readPrompt(payload: Json): EventDetail & { kind: "prompt" } {
  return { kind: "prompt", text: textOf(payload.prompt) ?? "", fromUser: !payload.agent_id, endedTasks: [] };
}

export function readStop(payload: Json, messageField: string): EventDetail | undefined {
  return payload.agent_id ? undefined : { kind: "stop", message: textOf(payload[messageField]) ?? "" };
}
