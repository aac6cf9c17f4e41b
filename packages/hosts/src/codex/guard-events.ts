import { parseJson } from "@canarygate/files";
import type { CommandResult, EventDetail, ToolAction, ToolEventKind } from "../guard/event.ts";
import { shellAction } from "../guard/file-tools.ts";
import type { EventContext, Json } from "../guard/guard-host.ts";
import { readPatch } from "../guard/patch.ts";
import { fieldsOf, type PayloadRules, textOf } from "../guard/payload.ts";

/** The line that we want is near the end, but holds the command's whole output. */
const TAIL_SIZES = [256 * 1024, 32 * 1024 * 1024];

export const payloadRules: PayloadRules = { messageField: "last_assistant_message", readToolEvent };

function readToolEvent(
  kind: ToolEventKind,
  payload: Json,
  cwd: string,
  context: EventContext,
): EventDetail | undefined {
  const action = readAction(payload, cwd);
  if (!action) return undefined;
  const call = textOf(payload.tool_use_id);
  return kind === "before-tool"
    ? { kind, action, call }
    : { kind, action, call, result: () => readResult(payload, context) };
}

function readAction(payload: Json, cwd: string): ToolAction | undefined {
  const { command } = fieldsOf(payload.tool_input);
  if (payload.tool_name === "Bash") return shellAction(command, cwd);
  if (textOf(payload.tool_name)?.startsWith("mcp__")) return { kind: "mcp" };
  if (payload.tool_name !== "apply_patch" || typeof command !== "string") return undefined;
  return { kind: "edit", edits: readPatch(command, cwd) };
}

/** The payload is the same for a failure as for a success. Only the transcript has the exit code. */
function readResult(payload: Json, { readTail }: EventContext): CommandResult {
  const output = textOf(payload.tool_response) ?? "";
  const [transcript, call] = [textOf(payload.transcript_path), textOf(payload.tool_use_id)];
  if (!transcript || !call) return { output };
  for (const size of TAIL_SIZES) {
    const item = readTail(transcript, size)
      .split("\n")
      .filter((line) => line.includes(call))
      .map(completedItem)
      .findLast(({ id }) => id === call);
    if (!item) continue;
    // A command that could not be started has -1.
    return typeof item.exit_code === "number" && item.exit_code >= 0
      ? { exitCode: item.exit_code, output }
      : { output };
  }
  return { output };
}

function completedItem(line: string): Json {
  const payload = fieldsOf(fieldsOf(parseJson(line)).payload);
  return payload.type === "item_completed" ? fieldsOf(payload.item) : {};
}
