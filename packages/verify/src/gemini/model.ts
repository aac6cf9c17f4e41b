import type { MockModel, ToolCall } from "../session/driver.ts";
import { eventsReply, type HttpReply, jsonReply, textOf } from "../session/http.ts";

/** Google's Gemini API. Only the agent loop streams. */
export const geminiModel: MockModel = {
  read({ path, body }) {
    if (path.includes(":countTokens")) return jsonReply({ totalTokens: 1 });
    if (path.includes(":generateContent")) return jsonReply(candidate({ text: "{}" }));
    if (!path.includes(":streamGenerateContent")) return undefined;
    const { contents } = JSON.parse(body);
    return { newest: textOf(contents.at(-1)), opening: textOf(contents[0]) };
  },
  say: (text) => eventsReply([candidate({ text })]),
};

export function functionCall({ tool, input }: ToolCall): HttpReply {
  return eventsReply([candidate({ functionCall: { name: tool, args: input } })]);
}

function candidate(part: object) {
  return {
    candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
    usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
  };
}
