import type { EventRules } from "@canarygate/host-kit";
import { AFTER_TOOL, BEFORE_TOOL, GATE, NOTICE, ON_PERMISSION } from "@canarygate/host-kit";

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

const stop = { ...GATE, messageField: "last_assistant_message" };

export const events: readonly EventRules[] = [
  { name: "PreToolUse", ...BEFORE_TOOL, fields: TOOL },
  { name: "PermissionRequest", ...ON_PERMISSION, fields: TOOL },
  { name: "PostToolUse", ...AFTER_TOOL, fields: [...TOOL, "tool_response"] },
  { name: "UserPromptSubmit", ...GATE, role: "prompt", fields: [...COMMON, "prompt"] },
  { name: "Stop", ...stop, role: "stop", fields: STOP },
  {
    name: "SubagentStop",
    ...stop,
    role: "subagent-stop",
    matcherOn: "agent_type",
    fields: [...STOP, "agent_transcript_path"],
  },
  { name: "SessionStart", ...GATE, role: "session-start", matcherOn: "source", fields: [...COMMON, "source"] },
  { name: "PreModelRequest", ...NOTICE },
  { name: "PostModelRequest", ...NOTICE },
  { name: "SubagentStart", ...NOTICE, matcherOn: "agent_type" },
  { name: "PreCompact", ...NOTICE, matcherOn: "trigger" },
  { name: "PostCompact", ...NOTICE, matcherOn: "trigger" },
  { name: "SessionEnd", ...NOTICE, matcherOn: "reason" },
  { name: "Interrupt", ...NOTICE },
];
