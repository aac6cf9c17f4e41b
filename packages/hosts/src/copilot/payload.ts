import { resolve } from "node:path";
import type { Call, Session, Turn } from "@canarygate/host-kit";
import {
  AGENT_ID,
  eventNamed,
  type Fields,
  jsonLines,
  lookUp,
  textOf,
  USUAL_MESSAGE,
  USUAL_PROMPT,
} from "@canarygate/host-kit";
import { events, ownName, sendsSnakeCase, snakeKey } from "./events.ts";
import { aliases, tools } from "./tools.ts";

const SUBAGENT = { agentId: AGENT_ID, agentType: "task", agentName: "task" };

const DETAILS: Record<string, (call: Call, session: Session) => Fields> = {
  preToolUse: toolFields,
  permissionRequest: (call, session) => ({
    hookName: "permissionRequest",
    ...permissionRequestOf(call, session),
    permissionSuggestions: [],
  }),
  postToolUse: (call) => {
    const result = { resultType: "success", textResultForLlm: resultOf(call) };
    return { ...toolFields(call), toolResult: sendsSnakeCase(call.event) ? inSnakeCase(result) : result };
  },
  postToolUseFailure: (call) => ({ ...toolFields(call), error: "Path does not exist" }),
  userPromptSubmitted: ({ prompt = USUAL_PROMPT }) => ({ prompt }),
  userPromptTransformed: ({ prompt = USUAL_PROMPT }) => ({ prompt, transformedPrompt: prompt }),
  agentStop: stopFields,
  subagentStop: (call, session) => ({ ...stopFields(call, session), ...SUBAGENT, response: USUAL_MESSAGE }),
  subagentStart: (_, { transcriptPath }) => ({ transcriptPath, ...SUBAGENT }),
  sessionStart: () => ({ source: "new", initialPrompt: USUAL_PROMPT }),
  sessionEnd: () => ({ reason: "complete" }),
  errorOccurred: () => ({
    error: { message: "The request failed", name: "Error" },
    errorContext: "model_call",
    recoverable: true,
  }),
  preCompact: (_, { transcriptPath }) => ({ transcriptPath, trigger: "manual", customInstructions: "" }),
  notification: () => ({
    message: "A shell command has exited.",
    hook_event_name: "Notification",
    notification_type: "shell_completed",
  }),
};

/** Paths arrive as the model wrote them. A `cd` doesn't outlast its command, so `cwd` is the starting folder. */
export function payloadOf(call: Call, session: Session): Fields {
  const isSnake = sendsSnakeCase(call.event);
  const own = {
    sessionId: session.id,
    timestamp: isSnake ? new Date().toISOString() : Date.now(),
    cwd: session.startDir,
    ...lookUp(DETAILS, ownName(call.event))?.(call, session),
  };
  const fields = { ...(isSnake ? { hook_event_name: call.event, ...inSnakeCase(own) } : own), ...call.fields };
  // The main agent's last message is never sent.
  const rules = eventNamed(events, call.event);
  const unsent = rules?.role === "stop" ? rules.messageField : undefined;
  return Object.fromEntries(Object.entries(fields).filter(([key]) => key !== unsent));
}

function inSnakeCase(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [snakeKey(key), value]));
}

function argumentsOf({ tool, input = {} }: Call): unknown {
  return tools.find(({ name }) => name === tool)?.takesText ? (input.text ?? input) : input;
}

function toolFields(call: Call): Fields {
  const alias = sendsSnakeCase(call.event) ? lookUp(aliases, call.tool)?.[0] : undefined;
  return { toolName: alias ?? call.tool, toolArgs: argumentsOf(call) };
}

/** A request for permission describes what would be done, and not the tool's arguments. Every write is an `edit`. */
export function permissionRequestOf(
  { tool, input = {} }: Call,
  { startDir }: Session,
): { toolName?: string; toolInput: Fields } {
  const kind = tools.find(({ name }) => name === tool)?.kind;
  if (kind === "shell") return { toolName: tool, toolInput: { command: input.command } };
  if (kind !== "write" && kind !== "edit") return { toolName: tool, toolInput: input };
  const patch = textOf(input.text);
  const file_path = resolve(startDir, textOf(input.path) ?? / File: (.+)/.exec(patch ?? "")?.[1] ?? "");
  const marked = (mark: string, text: unknown) =>
    textOf(text) ? `${String(text).trimEnd().replace(/^/gm, mark)}\n` : "";
  const change = patch ?? marked("-", input.old_str) + marked("+", input.new_str ?? input.file_text);
  return { toolName: "edit", toolInput: { file_path, diff: `--- a${file_path}\n+++ b${file_path}\n${change}` } };
}

function stopFields(_: Call, { transcriptPath }: Session): Fields {
  return { transcriptPath, stopReason: "end_turn", stop_hook_active: false };
}

function resultOf({ tool }: Call): string {
  return tool === "bash" ? "\n<shellId: 0 completed with exit code 0>" : "Done.";
}

/** The host writes the agent's last message only after it has started the stop hooks, so they can't count on it. */
export function transcript({ prompt, calls }: Turn, session: Session): string {
  const exchanges = calls.flatMap((call, index): Array<[string, Fields]> => {
    const request = { toolCallId: `call_${index + 1}`, arguments: argumentsOf(call) };
    return [
      ["assistant.message", { content: "", toolRequests: [{ ...request, name: call.tool, type: "function" }] }],
      ["tool.execution_start", { ...request, toolName: call.tool }],
      [
        "tool.execution_complete",
        { toolCallId: request.toolCallId, success: true, result: { content: resultOf(call) } },
      ],
    ];
  });
  const entries: Array<[string, Fields]> = [
    ["session.start", { sessionId: session.id, version: 1, context: { cwd: session.startDir } }],
    ["user.message", { content: prompt }],
    ...exchanges,
  ];
  const timestamp = new Date().toISOString();
  return jsonLines(entries.map(([type, data], index) => ({ type, data, id: `event-${index}`, timestamp })));
}
