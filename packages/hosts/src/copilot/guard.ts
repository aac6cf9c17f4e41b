import { join } from "node:path";
import type { GuardAnswer, GuardEvent } from "../guard/event.ts";
import type { GuardHost, Json, Subscription } from "../guard/guard-host.ts";
import { readEvent } from "../guard/payload.ts";
import { payloadRules } from "./guard-events.ts";
import { userPaths } from "./user-paths.ts";

/** An MCP tool is called `server-tool`. */
const ACTIONS = "Bash|Write|Edit|.+-.+";

/** The capitalised names are used because only their payloads say which event they are for. */
const subscriptions: Subscription[] = [
  { event: "SessionStart", kind: "session-start" },
  { event: "UserPromptSubmit", kind: "prompt" },
  { event: "PreToolUse", kind: "before-tool", matcher: ACTIONS },
  { event: "PostToolUse", kind: "after-tool", matcher: `${ACTIONS}|read_bash|read_powershell` },
  { event: "PostToolUseFailure", kind: "after-tool" },
  { event: "Stop", kind: "stop" },
];

/** The host shows the user a line of progress, and nothing that stands in a reply. */
const notice = (message: string): Json => ({ type: "progress", message });

function reply({ refusal, note, warning }: GuardAnswer, event: GuardEvent): Json {
  if (refusal && event.kind === "stop") return { decision: "block", reason: refusal.reason };
  if (refusal) return { permissionDecision: refusal.ask ? "ask" : "deny", permissionDecisionReason: refusal.reason };
  if (note) return { additionalContext: warning ? `${note}\n\nTell the user this:\n${warning}` : note };
  return warning ? notice(warning) : {};
}

export const copilotGuard: GuardHost = {
  name: "copilot",
  subscriptions,
  readEvent(payload, context) {
    // A subagent has a session id of its own, but its work belongs to its parent's turn.
    const session_id = payload.parent_agent_id ?? payload.session_id;
    return readEvent({ ...payload, session_id }, context, subscriptions, payloadRules);
  },
  reply,
  notice,

  settingsFiles: ({ root, home, env }) => ({
    project: join(root, ".github", "copilot", "settings.local.json"),
    global: join(userPaths({ home, env }).settings, "settings.json"),
  }),
  handler: (command, seconds) => ({ type: "command", command, timeoutSec: seconds }),
  posixOnWindows: false,
  trustStep: "Start Copilot CLI here and trust the folder. It runs none of a project's hooks in an untrusted one.",
  trustsByPosition: false,

  settingsPath: /\/\.(github\/copilot|copilot)\/settings(\.local)?\.json$|\/\.(github|copilot)\/hooks\/[^/]+\.json$/,
  offSwitch: /"disableAllHooks"\s*:\s*true|"disabledHooks"\s*:\s*\[\s*"/,
  environmentFiles: [".github/copilot/settings.json", ".github/copilot/settings.local.json"],
  startVariable: "COPILOT_PROJECT_DIR",
  ownFiles: [".github/copilot/settings.local.json"],
  rulesFile: ".github/copilot-instructions.md",
};
