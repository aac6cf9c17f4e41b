import type { Grammar, Hook, Rule } from "@canarygate/host-kit";
import {
  ANYTHING,
  each,
  LIST,
  OBJECT,
  oneOf,
  type Rules,
  SECONDS,
  SWITCH,
  TEXT,
  TEXT_LIST,
  TEXT_MAP,
  textLike,
  WORDS,
} from "@canarygate/host-kit";
import { events } from "./events.ts";

const COMMON: Rules = {
  type: ANYTHING,
  if: TEXT,
  timeout: SECONDS,
  statusMessage: TEXT,
  once: SWITCH,
};
const ON_FAILURE = oneOf("continue", "block");
const ADDRESS: Rule = { expected: "a whole URL", test: (value) => TEXT.test(value) && URL.canParse(String(value)) };
/** The host takes a file without these for a note, and not for an agent. */
export const AGENT: Rules = {
  name: textLike("a name with no colon, and no dash at its start", /^(?!-)[^:]+$/),
  description: { ...WORDS, expected: "a sentence on when to use the agent" },
};
/** What may stand beside the hooks in a plugin's file of them. */
export const PLUGIN_FILE: Rules = { description: TEXT, modules: TEXT_LIST };
const JUDGED: Rules = { ...COMMON, prompt: TEXT, model: TEXT, onFailure: ANYTHING };

/** On an MCP tool's handler, any value but "continue" reads as "block". */
export function failsClosed({ type, handler: { onFailure } }: Pick<Hook, "type" | "handler">): boolean {
  return type === "mcp_tool" ? onFailure !== undefined && onFailure !== "continue" : onFailure === "block";
}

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
        onFailure: ON_FAILURE,
        holdsTools: SWITCH,
        ...each(WORDS, "rewakeMessage rewakeSummary"),
        ...each(ANYTHING, "cloud startsIn"),
      },
    },
    http: {
      required: ["url"],
      fields: { ...COMMON, url: ADDRESS, headers: TEXT_MAP, allowedEnvVars: TEXT_LIST, onFailure: ON_FAILURE },
    },
    prompt: { required: ["prompt"], fields: { ...JUDGED, continueOnBlock: SWITCH } },
    agent: { required: ["prompt"], fields: { ...JUDGED, continueOnBlock: ANYTHING } },
    mcp_tool: {
      required: ["server", "tool"],
      fields: { ...COMMON, server: TEXT, tool: TEXT, input: OBJECT, onFailure: ANYTHING },
    },
  },
  loss: (_, event) => lossOn(event),
};
