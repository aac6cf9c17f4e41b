import type { CommandResult, EndedTask, EventDetail, ToolAction, ToolEventKind } from "../guard/event.ts";
import { editAction, shellAction } from "../guard/file-tools.ts";
import type { Json } from "../guard/guard-host.ts";
import { readPatch } from "../guard/patch.ts";
import { fieldsOf, type PayloadRules, textOf } from "../guard/payload.ts";

export const payloadRules: PayloadRules = {
  // The host doesn't pass the agent's last message on.
  messageField: "last_assistant_message",
  notification: { tag: "<system_notification>", readEndedTasks },
  readToolEvent,
};

function readToolEvent(kind: ToolEventKind, payload: Json, cwd: string): EventDetail | undefined {
  const text = textOf(fieldsOf(payload.tool_result).text_result_for_llm);
  if (kind === "after-tool" && /^read_(bash|powershell)$/.test(String(payload.tool_name))) return readPolledEnd(text);

  const action = readAction(String(payload.tool_name), payload.tool_input, cwd);
  if (!action || kind === "before-tool") return action && { kind: "before-tool", action };
  const hasFailed = payload.hook_event_name === "PostToolUseFailure";
  return hasFailed && action.kind === "edit" ? undefined : { kind, action, result: () => readResult(text ?? "") };
}

function readAction(tool: string, given: unknown, cwd: string): ToolAction | undefined {
  const input = fieldsOf(given);
  if (tool === "Bash") return shellAction(input.command, cwd);
  if (tool !== "Write" && tool !== "Edit") return tool.includes("-") ? { kind: "mcp" } : undefined;
  // Three tools arrive as Edit, and only their input tells them apart.
  const patch = textOf(given) ?? textOf(input.input ?? input.patch);
  if (patch !== undefined) return { kind: "edit", edits: readPatch(patch, cwd) };
  const text = textOf(input.file_text);
  if (text !== undefined) return editAction(input.path, cwd, (path) => ({ kind: "write", path, text }));
  const replacements = [{ old: textOf(input.old_str) ?? "", new: textOf(input.new_str) ?? "" }];
  return input.command === "view"
    ? undefined
    : editAction(input.path, cwd, (path) => ({ kind: "replace", path, replacements }));
}

/** A failed command is reported as a success. Its status is in the host's own last line, which no output can follow. */
function readResult(text: string): CommandResult & { shell?: string } {
  const start = text.trimEnd().lastIndexOf("\n") + 1;
  const [output, last] = [text.slice(0, start), text.slice(start).trim()];
  const [, shell, code] = /^<shellId: (\S+) completed with exit code (\d+)>$/.exec(last) ?? [];
  if (code !== undefined) return { exitCode: Number(code), output, shell };
  const task = /^<command (?:started in (?:detached )?background )?with shellId: ([^\s>]+)/.exec(last)?.[1];
  return task === undefined ? { output: text } : { output: "", task };
}

/** Once the agent has read a background command's end for itself, the host sends no notification, so this stands for one. */
function readPolledEnd(text = ""): EventDetail | undefined {
  const { shell: task, exitCode } = readResult(text);
  return task === undefined
    ? undefined
    : { kind: "prompt", text: "", fromUser: false, endedTasks: [{ task, exitCode }] };
}

/** Each line quotes the agent's own description first, so only its end counts. */
function readEndedTasks(prompt: string): EndedTask[] {
  const ends = prompt.matchAll(
    /\(shellId: ([^\s)]+)\) has (?:exited with exit code (\d+)|(completed successfully)|[\w ]+)\.$/gm,
  );
  return [...ends].map(([, task = "", code, succeeded]) =>
    code === undefined && !succeeded ? { task } : { task, exitCode: Number(code ?? 0) },
  );
}
