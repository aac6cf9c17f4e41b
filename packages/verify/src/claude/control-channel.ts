import type { HostProcess } from "../session/driver.ts";
import type { Content } from "./model.ts";

export interface ControlRequest {
  subtype: string;
  callback_id?: string;
  decision_reason_type?: string;
  input?: Record<string, unknown>;
}

/** The parts of a line of `--output-format stream-json` that matter here. */
export interface StreamMessage {
  type?: string;
  subtype?: string;
  request_id?: string;
  request?: ControlRequest;
  response?: { request_id: string };
  hook_event?: string;
  stop_reason?: string;
  message?: { content: Content };
}

export interface ControlHandlers {
  answer(request: ControlRequest): Promise<object>;
  hear(message: StreamMessage): void;
}

export interface ControlChannel {
  /** Resolves when the host has answered. */
  request(request: object): Promise<void>;
  prompt(text: string): void;
}

/** Claude Code's stream-json protocol, as its SDK speaks it. The host is told to end after one turn. */
export function openControlChannel(host: HostProcess, handlers: ControlHandlers): ControlChannel {
  const send = (message: object) => host.send(`${JSON.stringify(message)}\n`);
  const pending: Array<() => void> = [];

  host.onLine(async (line) => {
    const message = parse(line);
    const { type, request, request_id, response } = message;
    handlers.hear(message);
    if (type === "result") host.send(null);
    if (type === "control_response") pending[Number(response?.request_id)]?.();
    if (type === "control_request" && request) {
      send({
        type: "control_response",
        response: { subtype: "success", request_id, response: await handlers.answer(request) },
      });
    }
  });
  return {
    request: (request) =>
      new Promise((resolve) =>
        send({ type: "control_request", request_id: String(pending.push(resolve) - 1), request }),
      ),
    prompt: (content) => send({ type: "user", message: { role: "user", content } }),
  };
}

function parse(line: string): StreamMessage {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}
