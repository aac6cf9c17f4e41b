import type { EventRules, Hook } from "@canarygate/host-kit";
import { AFTER_TOOL, BEFORE_TOOL, GATE, NOTICE, ON_PERMISSION, ON_TOOL } from "@canarygate/host-kit";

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

const stop = { ...GATE, messageField: "last_assistant_message" };
const compaction = { matcherOn: "trigger", matcherValues: ["manual", "auto"] };

export const events: readonly EventRules[] = [
  { name: "PreToolUse", ...BEFORE_TOOL, fields: TOOL },
  { name: "PermissionRequest", ...ON_PERMISSION, fields: [...TOOL, "permission_suggestions"] },
  { name: "PostToolUse", ...AFTER_TOOL, fields: [...TOOL, "tool_response", "duration_ms"] },
  { name: "PostToolUseFailure", ...AFTER_TOOL, fields: [...TOOL, "error", "is_interrupt", "duration_ms"] },
  { name: "UserPromptSubmit", ...GATE, role: "prompt", fields: [...COMMON, "prompt", "session_title"] },
  { name: "Stop", ...stop, role: "stop", fields: STOP },
  {
    name: "SubagentStop",
    ...stop,
    role: "subagent-stop",
    matcherOn: "agent_type",
    fields: [...STOP, "agent_transcript_path"],
  },
  { name: "UserPromptExpansion", ...GATE, matcherOn: "command_name", matcherShape: /^[^/]/ },
  { name: "PreSkillShellCommand", ...GATE, ...ON_TOOL },
  { name: "PostToolBatch", ...GATE },
  { name: "PreCompact", ...GATE, ...compaction },
  { name: "PreModelSwitch", ...GATE, matcherOn: "to_model" },
  { name: "TeammateIdle", ...GATE },
  { name: "TaskCreated", ...GATE },
  { name: "TaskCompleted", ...GATE },
  { name: "ConfigChange", ...GATE, matcherOn: "source" },
  { name: "Elicitation", ...GATE, matcherOn: "mcp_server_name" },
  { name: "ElicitationResult", ...GATE, matcherOn: "mcp_server_name" },
  { name: "WorktreeCreate", ...GATE },
  {
    name: "SessionStart",
    ...NOTICE,
    role: "session-start",
    matcherOn: "source",
    matcherValues: ["startup", "resume", "clear", "compact", "fork"],
  },
  { name: "SessionEnd", ...NOTICE, matcherOn: "reason" },
  { name: "Setup", ...NOTICE, matcherOn: "trigger" },
  { name: "Notification", ...NOTICE, matcherOn: "notification_type" },
  { name: "StopFailure", ...NOTICE, matcherOn: "error" },
  { name: "Interrupt", ...NOTICE },
  { name: "SubagentStart", ...NOTICE, matcherOn: "agent_type" },
  { name: "PostCompact", ...NOTICE, ...compaction },
  { name: "PostModelSwitch", ...NOTICE, matcherOn: "to_model" },
  { name: "PermissionDenied", ...NOTICE, ...ON_TOOL },
  { name: "WorktreeRemove", ...NOTICE },
  { name: "InstructionsLoaded", ...NOTICE, matcherOn: "load_reason" },
  { name: "CwdChanged", ...NOTICE },
  { name: "FileChanged", ...NOTICE },
  { name: "DirectoryAdded", ...NOTICE },
  { name: "MessageDisplay", ...NOTICE },
];

/** An agent's own Stop hook fires as SubagentStop, unless the whole session runs as that agent. */
export function firedAs({ event, scope, mainAgent, onlyWithin }: Hook): string {
  const isMain = mainAgent !== undefined && onlyWithin === undefined;
  return scope === "agent" && event === "Stop" && !isMain ? "SubagentStop" : event;
}
