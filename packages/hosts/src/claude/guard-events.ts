import type { CommandResult, EndedTask, EventDetail, ToolAction, ToolEventKind } from "../guard/event.ts";
import { editAction, replaceAction, shellAction, writeAction } from "../guard/file-tools.ts";
import type { EventContext, Json } from "../guard/guard-host.ts";
import { fieldsOf, type PayloadRules, textOf } from "../guard/payload.ts";

/** Payload fields and variables of the agents that borrow Claude Code's settings: Copilot, Cursor, Codex and more. */
const FOREIGN_FIELDS = ["timestamp", "cursor_version", "tool_result", "turn_id", "sessionId", "toolInput"];
const FOREIGN_VARIABLES = ["COPILOT_CLI", "CURSOR_PROJECT_DIR", "DEVIN_PROJECT_DIR", "GROK_HOOK_EVENT"];

/** The payload goes first, because an agent that was started by another inherits its variables. */
export function isAnotherCaller(payload: Json, env: EventContext["env"]): boolean {
  if (FOREIGN_FIELDS.some((field) => field in payload)) return true;
  if (payload.session_id === env.CLAUDE_CODE_SESSION_ID) return false;
  return FOREIGN_VARIABLES.some((name) => env[name]) && !("prompt_id" in payload && "transcript_path" in payload);
}

export const payloadRules: PayloadRules = {
  messageField: "last_assistant_message",
  notification: { tag: "<task-notification>", readEndedTasks },
  readToolEvent,
};

function readToolEvent(kind: ToolEventKind, payload: Json, cwd: string): EventDetail | undefined {
  const action = readAction(payload.tool_name, fieldsOf(payload.tool_input), cwd);
  if (!action) return undefined;
  const call = textOf(payload.tool_use_id);
  return kind === "before-tool" ? { kind, action, call } : { kind, action, call, result: () => readResult(payload) };
}

function readAction(tool: unknown, input: Json, cwd: string): ToolAction | undefined {
  switch (tool) {
    case "Bash":
    case "PowerShell":
      return shellAction(input.command, cwd);
    case "Write":
      return writeAction(input, cwd);
    case "Edit":
    case "MultiEdit":
      return replaceAction(input, cwd, "replace_all");
    case "NotebookEdit": {
      const text = input.edit_mode === "delete" ? "" : (textOf(input.new_source) ?? "");
      const cell = input.edit_mode === "insert" ? undefined : textOf(input.cell_id);
      return editAction(input.notebook_path, cwd, (path) => ({ kind: "cell", path, text, cell }));
    }
    default:
      return textOf(tool)?.startsWith("mcp__") ? { kind: "mcp" } : undefined;
  }
}

function readResult(payload: Json): CommandResult {
  if (payload.hook_event_name === "PostToolUseFailure") {
    const output = textOf(payload.error) ?? "";
    const code = payload.is_interrupt ? undefined : /^Exit code ([1-9]\d*)/.exec(output)?.[1];
    return code ? { exitCode: Number(code), output } : { output };
  }
  const response = fieldsOf(payload.tool_response);
  const output = textOf(response.stdout);
  const task = textOf(response.backgroundTaskId);
  if (task) return { output: "", task };
  if (output === undefined || response.interrupted || fieldsOf(payload.tool_input).run_in_background) {
    return { output: "" };
  }
  // The host takes exit 1 for an answer when the last command written is grep, diff, test or find.
  return {
    exitCode: response.returnCodeInterpretation || response.exitMeaning ? 1 : 0,
    output: [output, textOf(response.stderr)].filter(Boolean).join("\n"),
  };
}

function readEndedTasks(prompt: string): EndedTask[] {
  return prompt.split("<task-notification>").flatMap((notice) => {
    const tag = (name: string) => new RegExp(`<${name}>([^<]*)</${name}>`).exec(notice)?.[1];
    const [task, status] = [tag("task-id"), tag("status")];
    if (!task || !status) return [];
    // The summary quotes the agent's own description first, so only its end counts.
    const code = /exit code (\d+)\)?$/.exec(tag("summary")?.trim() ?? "")?.[1];
    const agrees = code !== undefined && status === (code === "0" ? "completed" : "failed");
    return [agrees ? { task, exitCode: Number(code), outputFile: tag("output-file") } : { task }];
  });
}
