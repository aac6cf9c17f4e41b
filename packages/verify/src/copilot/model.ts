import { randomUUID } from "node:crypto";
import { hostNamed } from "@canarygate/hosts";
import type { MockModel, ToolCall } from "../session/driver.ts";
import { eventsReply, type HttpReply, jsonReply, type Message, textOf } from "../session/http.ts";

const DONE = { content: "Done." };
const USAGE = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };

/** OpenAI's Chat Completions API. Only the agent loop offers tools. */
export const completionsModel: MockModel = {
  read({ path, body }) {
    if (!path.endsWith("/chat/completions")) return undefined;
    const { stream, tools, messages }: { stream?: boolean; tools?: unknown[]; messages: Message[] } = JSON.parse(body);
    if (!tools?.length) return stream ? streamed(DONE) : jsonReply(completion("message", DONE));
    // A hook's added context follows a tool's result as a message of its own.
    const since = messages.slice(messages.findLastIndex(({ role }) => role === "assistant" || role === "system") + 1);
    return { newest: textOf(since), opening: textOf(messages.find(({ role }) => role === "user")) };
  },
  say: (content) => streamed({ content }),
};

export function toolCall({ tool: name, input }: ToolCall): HttpReply {
  const call = hostNamed("copilot").tool(name)?.takesText
    ? { type: "custom", custom: { name, input: input.text } }
    : { type: "function", function: { name, arguments: JSON.stringify(input) } };
  return streamed({ content: null, tool_calls: [{ index: 0, id: `call_${randomUUID()}`, ...call }] });
}

function streamed(message: object): HttpReply {
  const reply = eventsReply([completion("delta", message)]);
  return { ...reply, body: `${reply.body}data: [DONE]\n\n` };
}

function completion(part: "message" | "delta", message: object) {
  const finish_reason = "tool_calls" in message ? "tool_calls" : "stop";
  return {
    id: randomUUID(),
    object: part === "delta" ? "chat.completion.chunk" : "chat.completion",
    created: 0,
    model: "mock",
    choices: [{ index: 0, [part]: { role: "assistant", ...message }, finish_reason }],
    usage: USAGE,
  };
}
