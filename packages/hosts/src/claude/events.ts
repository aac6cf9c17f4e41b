import type { EventRules, Hook } from "@canarygate/host-kit";

const COMMON = [
  "session_id",
  "transcript_path",
  "cwd",
  "prompt_id",
  "hook_event_name",
  "permission_mode",
  "effort",
  "model",
  "context_window",
  "agent_id",
  "agent_type",
];
const TOOL = [...COMMON, "tool_name", "tool_input", "tool_use_id", "mcp_server"];
const STOP = [...COMMON, "stop_hook_active", "last_assistant_message", "background_tasks", "session_crons"];

const onTool = { hasTool: true, matcherOn: "tool_name" };
const stop = { refusal: "prevents", hasTool: false, messageField: "last_assistant_message" } as const;
const gate = { role: "other", refusal: "prevents", hasTool: false } as const;
const notice = { role: "other", refusal: "ignored", hasTool: false } as const;
const compaction = { matcherOn: "trigger", matcherValues: ["manual", "auto"] };

export const events: readonly EventRules[] = [
  { name: "PreToolUse", role: "before-tool", refusal: "prevents", ...onTool, fields: TOOL },
  {
    name: "PermissionRequest",
    role: "permission",
    refusal: "prevents",
    ...onTool,
    fields: [...TOOL, "permission_suggestions"],
  },
  {
    name: "PostToolUse",
    role: "after-tool",
    refusal: "feedback",
    ...onTool,
    fields: [...TOOL, "tool_response", "duration_ms"],
  },
  {
    name: "PostToolUseFailure",
    role: "after-tool",
    refusal: "feedback",
    ...onTool,
    fields: [...TOOL, "error", "is_interrupt", "duration_ms"],
  },
  { name: "UserPromptSubmit", ...gate, role: "prompt", fields: [...COMMON, "prompt", "session_title"] },
  { name: "Stop", ...stop, role: "stop", fields: STOP },
  {
    name: "SubagentStop",
    ...stop,
    role: "subagent-stop",
    matcherOn: "agent_type",
    fields: [...STOP, "agent_transcript_path"],
  },
  { name: "UserPromptExpansion", ...gate, matcherOn: "command_name", matcherShape: /^[^/]/ },
  { name: "PreSkillShellCommand", ...gate, ...onTool },
  { name: "PostToolBatch", ...gate },
  { name: "PreCompact", ...gate, ...compaction },
  { name: "PreModelSwitch", ...gate, matcherOn: "to_model" },
  { name: "TeammateIdle", ...gate },
  { name: "TaskCreated", ...gate },
  { name: "TaskCompleted", ...gate },
  { name: "ConfigChange", ...gate, matcherOn: "source" },
  { name: "Elicitation", ...gate, matcherOn: "mcp_server_name" },
  { name: "ElicitationResult", ...gate, matcherOn: "mcp_server_name" },
  { name: "WorktreeCreate", ...gate },
  {
    name: "SessionStart",
    ...notice,
    role: "session-start",
    matcherOn: "source",
    matcherValues: ["startup", "resume", "clear", "compact", "fork"],
  },
  { name: "SessionEnd", ...notice, matcherOn: "reason" },
  { name: "Setup", ...notice, matcherOn: "trigger" },
  { name: "Notification", ...notice, matcherOn: "notification_type" },
  { name: "StopFailure", ...notice, matcherOn: "error" },
  { name: "Interrupt", ...notice },
  { name: "SubagentStart", ...notice, matcherOn: "agent_type" },
  { name: "PostCompact", ...notice, ...compaction },
  { name: "PostModelSwitch", ...notice, matcherOn: "to_model" },
  { name: "PermissionDenied", ...notice, ...onTool },
  { name: "WorktreeRemove", ...notice },
  { name: "InstructionsLoaded", ...notice, matcherOn: "load_reason" },
  { name: "CwdChanged", ...notice },
  { name: "FileChanged", ...notice },
  { name: "DirectoryAdded", ...notice },
  { name: "MessageDisplay", ...notice },
];

/** An agent's own Stop hook fires as SubagentStop, unless the whole session runs as that agent. */
export function firedAs({ event, scope, mainAgent, onlyWithin }: Hook): string {
  const isMain = mainAgent !== undefined && onlyWithin === undefined;
  return scope === "agent" && event === "Stop" && !isMain ? "SubagentStop" : event;
}
