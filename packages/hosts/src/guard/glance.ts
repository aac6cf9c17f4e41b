/** What an event seems to be, by the fields that all hosts share. */
export interface Glance {
  /** `turn` is a prompt or a stop. */
  kind: "turn" | "command-end";
  session: string;
  cwd: string;
}

/** A guess for a caller that can't afford to load the hosts. Only `readEvent` tells for certain. */
export function glanceAt(payload: Record<string, unknown>): Glance | undefined {
  const { session_id: session, cwd, tool_input: input } = payload;
  if (typeof session !== "string" || typeof cwd !== "string") return undefined;
  if ("prompt" in payload || "stop_hook_active" in payload) return { kind: "turn", session, cwd };
  const hasEnded = payload.tool_response ?? payload.tool_result ?? payload.error;
  return hasEnded && "command" in Object(input) ? { kind: "command-end", session, cwd } : undefined;
}
