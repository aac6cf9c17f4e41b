import { join } from "node:path";
import type { Call, Session } from "@canarygate/host-kit";
import {
  AGENT_ID,
  absolutePath,
  type Fields,
  lookUp,
  TURN_ID,
  USUAL_MESSAGE,
  USUAL_PROMPT,
} from "@canarygate/host-kit";
import { MCP_TOOL } from "./tools.ts";

export const MODEL = "claude-opus-5-6";
const IN_TURN = {
  permission_mode: "default",
  effort: { level: "medium" },
  model: MODEL,
  context_window: { context_window_size: 1_000_000 },
};
const SUBAGENT = { agent_id: AGENT_ID, agent_type: "general-purpose" };
const STOP = {
  stop_hook_active: false,
  last_assistant_message: USUAL_MESSAGE,
  background_tasks: [],
  session_crons: [],
};
const TASK = { task_id: "1", task_subject: "Update the parser", task_description: "Update the parser and its tests." };
const MODEL_SWITCH = { from_model: MODEL, to_model: "claude-sonnet-5-6" };
const TOOL_USE = { tool_use_id: "toolu_01" };

const DETAILS: Record<string, (call: Call, session: Session) => Fields> = {
  PreToolUse: (call, session) => ({ ...toolFields(call, session), ...TOOL_USE }),
  PermissionRequest: toolFields,
  PermissionDenied: (call, session) => ({ ...toolFields(call, session), ...TOOL_USE, reason: "Denied by the user" }),
  PostToolUse: (call, session) => ({
    ...toolFields(call, session),
    tool_response: toolResponse(call, session),
    ...TOOL_USE,
    duration_ms: 40,
  }),
  PostToolUseFailure: (call, session) => ({
    ...toolFields(call, session),
    ...TOOL_USE,
    error: "Exit code 1",
    is_interrupt: false,
    duration_ms: 40,
  }),
  PreSkillShellCommand: (call, session) => ({
    ...toolFields(call, session),
    ...TOOL_USE,
    command_name: "review",
    command_source: "projectSettings",
    invoked_by: "user",
  }),
  PostToolBatch: ({ tool = "Bash", input = { command: "git status" } }) => ({
    ...IN_TURN,
    tool_calls: [{ tool_name: tool, tool_input: input, ...TOOL_USE, tool_response: "" }],
  }),
  UserPromptSubmit: ({ prompt = USUAL_PROMPT }) => ({ permission_mode: "default", prompt }),
  UserPromptExpansion: ({ prompt = "/review" }) => {
    const [name = "", ...words] = prompt.replace(/^\//, "").split(" ");
    const command = { command_name: name, command_args: words.join(" "), command_source: "projectSettings" };
    return { permission_mode: "default", expansion_type: "slash_command", ...command, prompt };
  },
  Stop: () => ({ ...IN_TURN, ...STOP }),
  SubagentStop: (_, { transcriptPath }) => ({
    ...IN_TURN,
    ...SUBAGENT,
    ...STOP,
    agent_transcript_path: transcriptPath,
  }),
  SubagentStart: () => SUBAGENT,
  SessionStart: () => ({ prompt_id: undefined, source: "startup" }),
  SessionEnd: () => ({ reason: "other" }),
  Setup: () => ({ prompt_id: undefined, trigger: "init" }),
  Notification: () => ({ message: "Claude is waiting for your input", notification_type: "idle_prompt" }),
  PreCompact: () => ({ trigger: "manual", custom_instructions: null }),
  PostCompact: () => ({ trigger: "manual", compact_summary: USUAL_MESSAGE }),
  PreModelSwitch: () => MODEL_SWITCH,
  PostModelSwitch: () => MODEL_SWITCH,
  TeammateIdle: () => ({ permission_mode: "default", teammate_name: "reviewer", team_name: "project" }),
  TaskCreated: () => ({ permission_mode: "default", ...TASK }),
  TaskCompleted: () => ({ permission_mode: "default", ...TASK }),
  ConfigChange: (_, { startDir }) => ({
    source: "project_settings",
    file_path: join(startDir, ".claude/settings.json"),
  }),
  Elicitation: ({ prompt = "Please confirm." }) => ({ mcp_server_name: "server", message: prompt, mode: "form" }),
  ElicitationResult: () => ({ mcp_server_name: "server", mode: "form", action: "accept", content: {} }),
  WorktreeCreate: () => ({ name: "feature" }),
  WorktreeRemove: (_, { startDir }) => ({ worktree_path: join(startDir, ".claude/worktrees/feature") }),
  CwdChanged: (_, { startDir, cwd }) => ({ old_cwd: startDir, new_cwd: cwd }),
  InstructionsLoaded: (_, { startDir }) => ({
    file_path: join(startDir, "CLAUDE.md"),
    memory_type: "Project",
    load_reason: "session_start",
  }),
};

export function payloadOf(call: Call, session: Session): Fields {
  const fields = {
    session_id: session.id,
    transcript_path: session.transcriptPath,
    cwd: session.cwd,
    prompt_id: TURN_ID,
    hook_event_name: call.event,
    ...lookUp(DETAILS, call.event)?.(call, session),
    ...call.fields,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** The input after the host has filled in its defaults and made its path absolute. */
export function toolInput({ tool, input = {} }: Call, { cwd, home }: Session): Fields {
  if (MCP_TOOL.test(tool ?? "")) return input;
  const filled: Fields = tool === "Edit" ? { ...input, replace_all: input.replace_all ?? false } : { ...input };
  for (const key of ["file_path", "notebook_path"]) {
    const path = input[key];
    if (typeof path === "string") filled[key] = absolutePath(path, cwd, home);
  }
  return filled;
}

function toolFields(call: Call, session: Session): Fields {
  const server = call.tool?.match(MCP_TOOL)?.[1];
  const mcp_server = server === undefined ? undefined : { name: server, source: "project" };
  return { ...IN_TURN, tool_name: call.tool, tool_input: toolInput(call, session), mcp_server };
}

function toolResponse(call: Call, session: Session): unknown {
  const { file_path: filePath, content, old_string: oldString, new_string: newString } = toolInput(call, session);
  const change = { filePath, structuredPatch: [], userModified: false };
  switch (call.tool) {
    case "Bash":
      return { stdout: "", stderr: "", interrupted: false, isImage: false, noOutputExpected: false };
    case "Write":
      return { type: "create", content, originalFile: null, ...change };
    case "Edit":
      return { oldString, newString, originalFile: oldString, replaceAll: false, ...change };
    case "Read":
      return { type: "text", file: { filePath, content: "", numLines: 1, startLine: 1, totalLines: 1 } };
    default:
      return MCP_TOOL.test(call.tool ?? "") ? [{ type: "text", text: "done" }] : {};
  }
}
