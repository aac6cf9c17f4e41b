import type { Grammar } from "@canarygate/host-kit";
import { ANYTHING, LIST, OBJECT, oneOf, type Rules, SWITCH, TEXT, TEXT_LIST } from "@canarygate/host-kit";
import { events } from "./events.ts";

const COMMON: Rules = {
  type: ANYTHING,
  if: TEXT,
  timeout: { expected: "a number of seconds above 0", test: (value) => typeof value === "number" && value > 0 },
  onFailure: oneOf("continue", "block"),
  statusMessage: TEXT,
  once: SWITCH,
};
const JUDGED = { required: ["prompt"], fields: { ...COMMON, prompt: TEXT, model: TEXT, continueOnBlock: ANYTHING } };

/** Rather than run without one of its gates on these events, the host drops the file. */
export function guardsTools(event: string): boolean {
  return event === "PreToolUse" || event === "PermissionRequest";
}

export function lossOn(event: string): "file" | "entry" {
  return guardsTools(event) ? "file" : "entry";
}

export const grammar: Grammar = {
  events,
  forgivesNull: true,
  group: { matcher: TEXT, hooks: LIST },
  handlers: {
    command: {
      required: ["command"],
      fields: {
        ...COMMON,
        command: TEXT,
        args: TEXT_LIST,
        shell: oneOf("bash", "powershell"),
        async: SWITCH,
        asyncRewake: SWITCH,
      },
    },
    http: { required: ["url"], fields: { ...COMMON, url: TEXT, headers: OBJECT, allowedEnvVars: TEXT_LIST } },
    prompt: JUDGED,
    agent: JUDGED,
    mcp_tool: { required: ["server", "tool"], fields: { ...COMMON, server: TEXT, tool: TEXT, input: OBJECT } },
  },
  loss: (_, event) => lossOn(event),
};
