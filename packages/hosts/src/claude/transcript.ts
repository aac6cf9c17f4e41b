import type { Fields, Session, Turn } from "@canarygate/host-kit";
import { jsonLines } from "@canarygate/host-kit";
import { MODEL, toolInput } from "./payload.ts";

export function transcript({ prompt, calls, message }: Turn, session: Session): string {
  const user = (content: unknown) => ({ role: "user", content });
  const assistant = (block: Fields, stop_reason: string) => {
    const usage = { input_tokens: 1, output_tokens: 1 };
    return { type: "message", role: "assistant", model: MODEL, content: [block], stop_reason, usage };
  };
  const exchanges = calls.flatMap((call, index) => [
    assistant({ type: "tool_use", id: `toolu_${index}`, name: call.tool, input: toolInput(call, session) }, "tool_use"),
    user([{ type: "tool_result", tool_use_id: `toolu_${index}`, content: "", is_error: false }]),
  ]);
  const messages = [user(prompt), ...exchanges, assistant({ type: "text", text: message }, "end_turn")];
  const uuid = (index: number) => `00000000-0000-4000-8000-${String(index).padStart(12, "0")}`;
  return jsonLines(
    messages.map((entry, index) => ({
      parentUuid: index === 0 ? null : uuid(index - 1),
      isSidechain: false,
      type: entry.role,
      message: entry,
      uuid: uuid(index),
      timestamp: new Date().toISOString(),
      cwd: session.cwd,
      sessionId: session.id,
    })),
  );
}
