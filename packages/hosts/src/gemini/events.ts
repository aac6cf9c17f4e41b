import type { EventRules } from "@canarygate/host-kit";
import { AFTER_TOOL, BEFORE_TOOL, GATE, NOTICE } from "@canarygate/host-kit";

const COMMON = ["session_id", "transcript_path", "cwd", "hook_event_name", "timestamp"];
const TOOL = [...COMMON, "tool_name", "tool_input", "mcp_context", "original_request_name"];

export const events: readonly EventRules[] = [
  { name: "BeforeTool", ...BEFORE_TOOL, fields: TOOL },
  { name: "AfterTool", ...AFTER_TOOL, fields: [...TOOL, "tool_response"] },
  { name: "BeforeAgent", ...GATE, role: "prompt", fields: [...COMMON, "prompt"] },
  {
    name: "AfterAgent",
    ...GATE,
    role: "stop",
    messageField: "prompt_response",
    fields: [...COMMON, "prompt", "prompt_response", "stop_hook_active"],
  },
  { name: "BeforeModel", ...GATE, promptField: "llm_request", fields: [...COMMON, "llm_request"] },
  { name: "AfterModel", ...GATE, promptField: "llm_request", fields: [...COMMON, "llm_request", "llm_response"] },
  {
    name: "SessionStart",
    ...NOTICE,
    role: "session-start",
    matcherOn: "source",
    matcherValues: ["startup", "resume", "clear"],
  },
  {
    name: "SessionEnd",
    ...NOTICE,
    matcherOn: "reason",
    matcherValues: ["exit", "clear", "logout", "prompt_input_exit", "other"],
  },
  { name: "PreCompress", ...NOTICE, matcherOn: "trigger", matcherValues: ["manual", "auto"] },
  { name: "Notification", ...NOTICE },
  { name: "BeforeToolSelection", ...NOTICE },
];
