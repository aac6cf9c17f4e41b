import {
  AFTER_TOOL,
  BEFORE_TOOL,
  type EventRules,
  type EventTraits,
  eventNamed,
  GATE,
  NOTICE,
  ON_PERMISSION,
  type PayloadKeys,
  SNAKE_KEYS,
} from "@canarygate/host-kit";
import { aliases } from "./tools.ts";

interface Row extends EventTraits {
  /** Its own name, and then the one that it shares with Claude Code and VS Code. */
  names: [string, string?];
}

const COMMON = ["sessionId", "timestamp", "cwd", "agentId", "agentType", "parentAgentId", "traceparent", "tracestate"];
const TOOL = [...COMMON, "toolName", "toolArgs"];
const STOP = [...COMMON, "transcriptPath", "stopReason", "stop_hook_active"];

const byName = { matcherOn: "toolName" };
const stop = { ...GATE, messageField: "response" };

const ROWS: readonly Row[] = [
  { names: ["preToolUse", "PreToolUse"], ...BEFORE_TOOL, ...byName, fields: TOOL },
  {
    names: ["permissionRequest", "PermissionRequest"],
    ...ON_PERMISSION,
    ...byName,
    fields: [...COMMON, "hookName", "toolName", "toolInput", "permissionSuggestions"],
  },
  { names: ["postToolUse", "PostToolUse"], ...AFTER_TOOL, ...byName, fields: [...TOOL, "toolResult"] },
  {
    names: ["postToolUseFailure", "PostToolUseFailure"],
    role: "after-tool",
    refusal: "feedback",
    hasTool: true,
    fields: [...TOOL, "error"],
  },
  { names: ["userPromptSubmitted", "UserPromptSubmit"], ...GATE, role: "prompt", fields: [...COMMON, "prompt"] },
  { names: ["agentStop", "Stop"], ...stop, role: "stop", fields: STOP },
  {
    names: ["subagentStop", "SubagentStop"],
    ...stop,
    role: "subagent-stop",
    fields: [...STOP, "agentName", "agentDisplayName", "response"],
  },
  { names: ["sessionStart", "SessionStart"], ...NOTICE, role: "session-start" },
  { names: ["sessionEnd", "SessionEnd"], ...NOTICE },
  { names: ["userPromptTransformed"], ...NOTICE, promptField: "prompt" },
  { names: ["preMcpToolCall", "PreMcpToolCall"], ...NOTICE, ...byName },
  { names: ["subagentStart", "SubagentStart"], ...NOTICE, matcherOn: "agentName" },
  { names: ["errorOccurred", "ErrorOccurred"], ...NOTICE },
  { names: ["preCompact", "PreCompact"], ...NOTICE, matcherOn: "trigger", matcherValues: ["manual", "auto"] },
  { names: ["notification", "Notification"], ...NOTICE, matcherOn: "notification_type" },
];

const RENAMED: Readonly<Record<string, string>> = { toolArgs: "tool_input", response: "last_assistant_message" };

/** A payload's key as it is sent under an event's capitalised name. */
export function snakeKey(key: string): string {
  return RENAMED[key] ?? key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** A capitalised name selects Claude Code's kind of matcher and reply. */
export function isCapitalised(event: string): boolean {
  return /^[A-Z]/.test(event);
}

/** It selects a payload in snake case too, except on these events. */
export function sendsSnakeCase(event: string): boolean {
  return isCapitalised(event) && !["PermissionRequest", "SubagentStart", "Notification"].includes(event);
}

function capitalised(name: string, rules: EventTraits): EventRules {
  const { fields, matcherOn, messageField, hasTool } = rules;
  const renamed = {
    ...(fields && { fields: ["hook_event_name", ...fields.map(snakeKey)] }),
    ...(matcherOn && { matcherOn: snakeKey(matcherOn) }),
    ...(messageField && { messageField: snakeKey(messageField) }),
  };
  const toolAliases = [...new Set(Object.values(aliases).flat())];
  return { name, ...rules, ...(sendsSnakeCase(name) && renamed), ...(hasTool && { toolAliases }) };
}

export const events: readonly EventRules[] = [
  ...ROWS.map(({ names: [name], ...rules }) => ({ name, ...rules })),
  ...ROWS.flatMap(({ names: [, name], ...rules }) => (name ? capitalised(name, rules) : [])),
];

/** The host's own name for an event, whichever of the two was written. */
export function ownName(event: string): string {
  return ROWS.find(({ names }) => names[1] === event)?.names[0] ?? event;
}

/** An agent's own stop hook fires as a subagent's. */
export function firedAs({ event, scope }: { event: string; scope: string }): string {
  if (scope !== "agent" || eventNamed(events, event)?.role !== "stop") return event;
  return isCapitalised(event) ? "SubagentStop" : "subagentStop";
}

export function keys(event: string): PayloadKeys {
  if (sendsSnakeCase(event)) return SNAKE_KEYS;
  const input = ownName(event) === "permissionRequest" ? "toolInput" : "toolArgs";
  return { tool: "toolName", input, transcript: "transcriptPath", retry: "stop_hook_active", agent: "agentType" };
}
