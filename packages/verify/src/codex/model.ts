import { randomUUID } from "node:crypto";
import type { MockModel } from "../session/driver.ts";
import { eventsReply, type HttpReply, type Message, textOf } from "../session/http.ts";

/** OpenAI's Responses API. */
export const responsesModel: MockModel = {
  read({ path, body }) {
    if (!path.endsWith("/responses")) return undefined;
    const { input }: { input: Message[] } = JSON.parse(body);
    const heard = input.filter(({ role, output }) => role === "user" || output !== undefined);
    return { newest: textOf(heard.at(-1)), opening: textOf(heard[0]) };
  },
  say: (text) => respond({ type: "message", role: "assistant", content: [{ type: "output_text", text }] }),
};

export function respond(item: object): HttpReply {
  const response = { id: randomUUID() };
  return eventsReply([
    { type: "response.created", response },
    { type: "response.output_item.done", item },
    { type: "response.completed", response },
  ]);
}
