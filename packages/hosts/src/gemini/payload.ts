import type { Call, Session, Turn } from "@canarygate/host-kit";
import { type Fields, jsonLines, lookUp, USUAL_MESSAGE, USUAL_PROMPT } from "@canarygate/host-kit";
import { MCP_TOOL } from "./tools.ts";

const MODEL = "gemini-2.5-pro";

const DETAILS: Record<string, (call: Call) => Fields> = {
  BeforeTool: toolFields,
  AfterTool: (call) => {
    const output = call.tool === "run_shell_command" ? "Output: (empty)\nProcess Group PGID: 70" : "Done.";
    const tool_response = { llmContent: `<untrusted_context>\n${output}\n</untrusted_context>`, returnDisplay: "" };
    return { ...toolFields(call), tool_response };
  },
  BeforeAgent: ({ prompt = USUAL_PROMPT }) => ({ prompt }),
  AfterAgent: ({ prompt = USUAL_PROMPT }) => ({ prompt, prompt_response: USUAL_MESSAGE, stop_hook_active: false }),
  BeforeModel: modelRequest,
  BeforeToolSelection: modelRequest,
  AfterModel: (call) => {
    const candidates = [{ content: { role: "model", parts: [USUAL_MESSAGE] }, finishReason: "STOP" }];
    const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
    return { ...modelRequest(call), llm_response: { text: USUAL_MESSAGE, candidates, usageMetadata } };
  },
  SessionStart: () => ({ source: "startup" }),
  SessionEnd: () => ({ reason: "exit" }),
  PreCompress: () => ({ trigger: "auto" }),
  Notification: () => ({ notification_type: "ToolPermission", message: "A tool needs your confirmation", details: {} }),
};

/** Paths arrive as the model wrote them, and `cwd` is always the starting folder. */
export function payloadOf(call: Call, session: Session): Fields {
  return {
    session_id: session.id,
    transcript_path: session.transcriptPath,
    cwd: session.startDir,
    hook_event_name: call.event,
    timestamp: new Date().toISOString(),
    ...lookUp(DETAILS, call.event)?.(call),
    ...call.fields,
  };
}

function toolFields({ tool = "", input = {} }: Call): Fields {
  const [, server_name, tool_name] = tool.match(MCP_TOOL) ?? [];
  return { tool_name: tool, tool_input: input, ...(server_name && { mcp_context: { server_name, tool_name } }) };
}

function modelRequest({ prompt = USUAL_PROMPT }: Call): Fields {
  const config = { temperature: 1, topP: 0.95, topK: 64 };
  return { llm_request: { model: MODEL, messages: [{ role: "user", content: prompt }], config } };
}

export function transcript({ prompt, calls, message }: Turn, session: Session): string {
  const timestamp = new Date().toISOString();
  const toolCalls = calls.map(({ tool: name, input: args = {} }, index) => {
    const id = `${name}_${index}`;
    return {
      id,
      name,
      args,
      status: "success",
      timestamp,
      result: [{ functionResponse: { id, name, response: { output: "" } } }],
    };
  });
  const messages = [
    { type: "user", content: [{ text: prompt }] },
    ...(calls.length > 0 ? [{ type: "gemini", content: "", model: MODEL, toolCalls }] : []),
    { type: "gemini", content: message, model: MODEL },
  ];
  const start = { sessionId: session.id, startTime: timestamp, kind: "main" };
  return jsonLines([start, ...messages.map((entry, index) => ({ id: `message-${index}`, timestamp, ...entry }))]);
}
