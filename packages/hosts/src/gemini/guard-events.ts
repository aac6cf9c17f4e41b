import { resolve } from "node:path";
import type { CommandResult, EventDetail, ToolAction, ToolEventKind } from "../guard/event.ts";
import { replaceAction, shellAction, writeAction } from "../guard/file-tools.ts";
import type { Json } from "../guard/guard-host.ts";
import { fieldsOf, type PayloadRules, textOf } from "../guard/payload.ts";

const TRAILER_LINE = /^(Error|Exit Code|Signal|Background PIDs): /;

export const payloadRules: PayloadRules = { messageField: "prompt_response", readToolEvent };

function readToolEvent(kind: ToolEventKind, payload: Json, cwd: string): EventDetail | undefined {
  const action = readAction(payload.tool_name, fieldsOf(payload.tool_input), cwd);
  if (!action) return undefined;
  if (kind === "before-tool") return { kind, action };
  const response = fieldsOf(payload.tool_response);
  const detached = fieldsOf(payload.tool_input).is_background === true && { detached: true as const };
  const result = () => ({ ...readResult(response), ...detached });
  return action.kind === "edit" && response.error ? undefined : { kind, action, result };
}

function readAction(tool: unknown, input: Json, cwd: string): ToolAction | undefined {
  if (tool === "run_shell_command") return shellAction(input.command, resolve(cwd, textOf(input.dir_path) ?? "."));
  if (textOf(tool)?.startsWith("mcp_")) return { kind: "mcp" };
  if (tool === "write_file") return writeAction(input, cwd);
  return tool === "replace" ? replaceAction(input, cwd, "allow_multiple") : undefined;
}

/** The status is in lines that follow the output. Read from the end, output can imitate a failure but not hide one. */
function readResult(response: Json): CommandResult {
  const lines = (textOf(response.llmContent) ?? "").trimEnd().split("\n");
  if (lines[0]?.startsWith("<untrusted_context") && lines.at(-1) === "</untrusted_context>") {
    lines.shift();
    lines.pop();
  }
  const hasEnded = lines[0]?.startsWith("Output: ") && /^Process Group PGID: \d+$/.test(lines.pop() ?? "");
  const output = lines.join("\n");
  if (!hasEnded || response.error) return { output };
  const trailer = lines.slice(lines.findLastIndex((line) => !TRAILER_LINE.test(line)) + 1);
  if (trailer.length === 0) return { exitCode: 0, output };
  const code = trailer.map((line) => /^Exit Code: ([1-9]\d*)$/.exec(line)?.[1]).findLast(Boolean);
  return code ? { exitCode: Number(code), output } : { output };
}
