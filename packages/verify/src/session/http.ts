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
