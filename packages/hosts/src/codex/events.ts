import type { EventRules } from "@canarygate/host-kit";

const COMMON = [
  "session_id",
  "turn_id",
  "transcript_path",
  "cwd",
  "hook_event_name",
  "model",
  "permission_mode",
  "agent_id",
  "agent_type",
];
const TOOL = [
  ...COMMON,
  "tool_name",
  "tool_input",
  "tool_use_id",
  "parent_tool_use_id",
  "workspace_cwd",
  "tool_target_is_remote",
];
const STOP = [...COMMON, "stop_hook_active", "last_assistant_message"];

const onTool = { hasTool: true, matcherOn: "tool_name" };
const stop = { refusal: "prevents", hasTool: false, messageField: "last_assistant_message" } as const;
const notice = { role: "other", refusal: "ignored", hasTool: false } as const;

export const events: readonly EventRules[] = [
  { name: "PreToolUse", role: "before-tool", refusal: "prevents", ...onTool, fields: TOOL },
  { name: "PermissionRequest", role: "permission", refusal: "prevents", ...onTool, fields: TOOL },
  { name: "PostToolUse", role: "after-tool", refusal: "feedback", ...onTool, fields: [...TOOL, "tool_response"] },
  { name: "UserPromptSubmit", role: "prompt", refusal: "prevents", hasTool: false, fields: [...COMMON, "prompt"] },
  { name: "Stop", ...stop, role: "stop", fields: STOP },
  {
    name: "SubagentStop",
    ...stop,
    role: "subagent-stop",
    matcherOn: "agent_type",
    fields: [...STOP, "agent_transcript_path"],
  },
  {
    name: "SessionStart",
    role: "session-start",
    refusal: "prevents",
    hasTool: false,
    matcherOn: "source",
    fields: [...COMMON, "source"],
  },
  { name: "PreModelRequest", ...notice },
  { name: "PostModelRequest", ...notice },
  { name: "SubagentStart", ...notice, matcherOn: "agent_type" },
  { name: "PreCompact", ...notice, matcherOn: "trigger" },
  { name: "PostCompact", ...notice, matcherOn: "trigger" },
  { name: "SessionEnd", ...notice, matcherOn: "reason" },
  { name: "Interrupt", ...notice },
];
