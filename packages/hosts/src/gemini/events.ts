import type { EventRules } from "@canarygate/host-kit";

const COMMON = ["session_id", "transcript_path", "cwd", "hook_event_name", "timestamp"];
const TOOL = [...COMMON, "tool_name", "tool_input", "mcp_context", "original_request_name"];

const onTool = { hasTool: true, matcherOn: "tool_name" };
const gate = { role: "other", refusal: "prevents", hasTool: false } as const;
const notice = { role: "other", refusal: "ignored", hasTool: false } as const;

export const events: readonly EventRules[] = [
  { name: "BeforeTool", role: "before-tool", refusal: "prevents", ...onTool, fields: TOOL },
  { name: "AfterTool", role: "after-tool", refusal: "feedback", ...onTool, fields: [...TOOL, "tool_response"] },
  { name: "BeforeAgent", ...gate, role: "prompt", fields: [...COMMON, "prompt"] },
  {
    name: "AfterAgent",
    ...gate,
    role: "stop",
    messageField: "prompt_response",
    fields: [...COMMON, "prompt", "prompt_response", "stop_hook_active"],
  },
  { name: "BeforeModel", ...gate, promptField: "llm_request", fields: [...COMMON, "llm_request"] },
  { name: "AfterModel", ...gate, promptField: "llm_request", fields: [...COMMON, "llm_request", "llm_response"] },
  {
    name: "SessionStart",
    ...notice,
    role: "session-start",
    matcherOn: "source",
    matcherValues: ["startup", "resume", "clear"],
  },
  {
    name: "SessionEnd",
    ...notice,
    matcherOn: "reason",
    matcherValues: ["exit", "clear", "logout", "prompt_input_exit", "other"],
  },
  { name: "PreCompress", ...notice, matcherOn: "trigger", matcherValues: ["manual", "auto"] },
  { name: "Notification", ...notice },
  { name: "BeforeToolSelection", ...notice },
];
