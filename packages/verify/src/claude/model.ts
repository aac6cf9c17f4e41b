import { randomUUID } from "node:crypto";
import type { MockModel, ToolCall } from "../session/driver.ts";
import { eventsReply, type HttpReply, jsonReply, type Message, textOf } from "../session/http.ts";

/** Also what a prompt hook takes for consent. */
const SIDE_ANSWER = '{"ok":true}';
const USAGE = { input_tokens: 1, output_tokens: 1 };

/** Anthropic's Messages API. */
export const messagesModel: MockModel = {
  read({ path, body }) {
    if (path.split("?")[0] !== "/v1/messages") return undefined;
    const { stream, tools, messages }: { stream?: boolean; tools?: unknown[]; messages: Message[] } = JSON.parse(body);
    if (!tools?.length) {
      const content = [{ type: "text", text: SIDE_ANSWER }];
      return stream ? say(SIDE_ANSWER) : jsonReply({ ...newMessage(), content, stop_reason: "end_turn" });
    }
    const isUsers = ({ role }: Message) => role === "user";
    const [last, ...later] = messages.slice(messages.findLastIndex(isUsers)).map(textOf);
    // What a hook says after a call can follow the result as a message of its own.
    const newest = [last, ...later.filter((text) => text.includes("PostToolUse"))].join("\n");
    return { newest, opening: textOf(messages.find(isUsers)) };
  },
  say,
};

export function toolUse({ tool, input }: ToolCall): HttpReply {
  const block = { type: "tool_use", id: uniqueId("toolu"), name: tool, input: {} };
  return streamed(block, { type: "input_json_delta", partial_json: JSON.stringify(input) }, "tool_use");
}

function say(text: string): HttpReply {
  return streamed({ type: "text", text: "" }, { type: "text_delta", text }, "end_turn");
}

function streamed(block: object, delta: object, stopReason: string): HttpReply {
  return eventsReply([
    { type: "message_start", message: newMessage() },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: stopReason }, usage: USAGE },
    { type: "message_stop" },
  ]);
}

function newMessage() {
  return { id: uniqueId("msg"), type: "message", role: "assistant", model: "mock", content: [], usage: USAGE };
}

function uniqueId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll("-", "")}`;
}
