import { join } from "node:path";
import type { GuardHost, Subscription } from "../guard/guard-host.ts";
import { readEvent } from "../guard/payload.ts";
import { composeReply, notice, reasonWithoutAsk } from "../guard/reply.ts";
import { payloadRules } from "./guard-events.ts";
import { userPaths } from "./user-paths.ts";

const TOOLS = "^(run_shell_command|write_file|replace|mcp_.+)$";

const subscriptions: Subscription[] = [
  { event: "SessionStart", kind: "session-start" },
  { event: "BeforeAgent", kind: "prompt" },
  { event: "BeforeTool", kind: "before-tool", matcher: TOOLS },
  { event: "AfterTool", kind: "after-tool", matcher: TOOLS },
  { event: "AfterAgent", kind: "stop" },
];

export const geminiGuard: GuardHost = {
  name: "gemini",
  subscriptions,
  readEvent: (payload, context) => readEvent(payload, context, subscriptions, payloadRules),
  // An "ask" hangs a headless run, and a hook can't tell whether it is in one.
  reply: (answer, event) => ({
    ...composeReply(answer, event),
    ...(answer.refusal && { decision: "deny", reason: reasonWithoutAsk(answer.refusal) }),
  }),
  notice,

  settingsFiles: ({ cwd, home, env }) => ({
    project: join(cwd, ".gemini", "settings.json"),
    global: join(userPaths({ home, env }).settings, "settings.json"),
  }),
  handler: (command, seconds) => ({ type: "command", name: "canarygate", command, timeout: seconds * 1000 }),
  posixOnWindows: false,
  trustStep: "Start Gemini CLI here and trust the folder. It runs no hook in an untrusted one.",
  trustsByPosition: false,

  settingsPath: /\/\.gemini\/settings\.json$/,
  offSwitch: /"hooksConfig"\s*:\s*\{[^}]{0,2000}("enabled"\s*:\s*false|canarygate)/,
  environmentFiles: [".gemini/settings.json", ".gemini/.env", ".env"],
  startVariable: "GEMINI_PROJECT_DIR",
  ownFiles: [],
  rulesFile: "GEMINI.md",
};
