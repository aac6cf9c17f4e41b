export interface HttpRequest {
  method: string;
  path: string;
  body: string;
}

export interface HttpReply {
  status: number;
  contentType: string;
  body: string;
}

/** One message of a conversation, as far as all providers agree. */
export interface Message {
  role?: string;
  output?: unknown;
}

export function emptyReply(status: number): HttpReply {
  return { status, contentType: "text/plain", body: "" };
}

export function jsonReply(value: unknown): HttpReply {
  return { status: 200, contentType: "application/json", body: JSON.stringify(value) };
}

/** A whole stream of server-sent events. An event that has a `type` is named after it. */
export function eventsReply(events: ReadonlyArray<Record<string, unknown>>): HttpReply {
  const frames = events.map(
    (event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
  );
  return { status: 200, contentType: "text/event-stream", body: frames.join("") };
}

/** Where the providers' formats keep a message's text, or the part that holds it. */
const TEXT_KEYS = ["text", "error", "output", "content", "parts", "functionResponse", "response"];

/** The text of a message or a tool's result, in any provider's format. */
export function textOf(part: unknown): string {
  if (typeof part === "string") return part;
  if (Array.isArray(part)) return part.map(textOf).join("\n");
  const inner = TEXT_KEYS.map((key) => Object(part)[key]).find((value) => value != null);
  return inner === undefined ? "" : textOf(inner);
}
