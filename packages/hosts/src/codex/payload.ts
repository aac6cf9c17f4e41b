import type { Call, Session, Turn } from "@canarygate/host-kit";
import { AGENT_ID, type Fields, jsonLines, lookUp, TURN_ID, USUAL_MESSAGE, USUAL_PROMPT } from "@canarygate/host-kit";
import { MCP_TOOL } from "./tools.ts";

const MODEL = "gpt-5.5";
const IN_TURN = { turn_id: TURN_ID, model: MODEL, permission_mode: "default" };
const SUBAGENT = { agent_id: AGENT_ID, agent_type: "default" };
const STOP = { stop_hook_active: false, last_assistant_message: USUAL_MESSAGE };
const COMPACTION = { turn_id: TURN_ID, model: MODEL, trigger: "auto" };

const DETAILS: Record<string, (call: Call, session: Session) => Fields> = {
  PreToolUse: toolUse,
  PermissionRequest: ({ tool, input = {} }) => ({ ...IN_TURN, tool_name: tool, tool_input: input }),
  PostToolUse: (call) => ({ ...toolUse(call), tool_response: toolResponse(call.tool ?? "") }),
  UserPromptSubmit: ({ prompt = USUAL_PROMPT }) => ({ ...IN_TURN, prompt }),
  Stop: () => ({ ...IN_TURN, ...STOP }),
  SubagentStop: (_, { transcriptPath }) => ({
    ...IN_TURN,
    ...SUBAGENT,
    ...STOP,
    agent_transcript_path: transcriptPath,
  }),
  SessionStart: () => ({ model: MODEL, permission_mode: "default", source: "startup" }),
  SubagentStart: () => ({ ...IN_TURN, ...SUBAGENT }),
  PreCompact: () => COMPACTION,
  PostCompact: () => COMPACTION,
  SessionEnd: () => ({ reason: "other" }),
  Interrupt: () => IN_TURN,
};

export function payloadOf(call: Call, session: Session): Fields {
  const common = { session_id: session.id, transcript_path: session.transcriptPath, cwd: session.cwd };
  return { ...common, hook_event_name: call.event, ...lookUp(DETAILS, call.event)?.(call, session), ...call.fields };
}

function toolUse({ tool, input = {} }: Call): Fields {
  const patchOnly = tool === "apply_patch" && { tool_target_is_remote: false };
  return { ...IN_TURN, tool_name: tool, tool_input: input, tool_use_id: "call_1", ...patchOnly };
}

function toolResponse(tool: string): unknown {
  if (MCP_TOOL.test(tool)) return { content: [{ type: "text", text: "done" }] };
  return tool === "apply_patch" ? "Exit code: 0\nWall time: 0 seconds\nOutput:\nSuccess.\n" : "";
}

export function transcript({ prompt, calls, message }: Turn, session: Session): string {
  const line = (type: string, payload: Fields) => ({ timestamp: new Date().toISOString(), type, payload });
  const said = (role: string, type: string, text: string) =>
    line("response_item", { type: "message", role, content: [{ type, text }] });
  const exchanges = calls.flatMap(({ tool, input = {} }, index) => {
    const call_id = `call_${index + 1}`;
    const isShell = tool === "Bash";
    const request =
      tool === "apply_patch"
        ? { type: "custom_tool_call", name: tool, input: input.command }
        : {
            type: "function_call",
            name: isShell ? "exec_command" : tool,
            arguments: JSON.stringify(isShell ? { cmd: input.command } : input),
          };
    const item = {
      type: "CommandExecution",
      id: call_id,
      command: [session.loginShell, "-lc", input.command],
      status: "completed",
      exit_code: 0,
    };
    return [
      line("response_item", { ...request, call_id }),
      ...(isShell ? [line("event_msg", { type: "item_completed", turn_id: TURN_ID, item })] : []),
      line("response_item", { type: `${request.type}_output`, call_id, output: "" }),
    ];
  });
  const start = line("session_meta", { id: session.id, cwd: session.startDir });
  return jsonLines([
    start,
    said("user", "input_text", prompt),
    ...exchanges,
    said("assistant", "output_text", message),
  ]);
}
