import { join } from "node:path";
import type { GuardHost, Subscription } from "../guard/guard-host.ts";
import { readEvent } from "../guard/payload.ts";
import { notice, permissionReply } from "../guard/reply.ts";
import { payloadRules } from "./guard-events.ts";
import { userPaths } from "./user-paths.ts";

const TOOLS = "^(Bash|apply_patch|mcp__.+)$";

const subscriptions: Subscription[] = [
  { event: "SessionStart", kind: "session-start" },
  { event: "UserPromptSubmit", kind: "prompt" },
  { event: "PreToolUse", kind: "before-tool", matcher: TOOLS },
  { event: "PostToolUse", kind: "after-tool", matcher: TOOLS },
  { event: "Stop", kind: "stop" },
];

export const codexGuard: GuardHost = {
  name: "codex",
  subscriptions,
  readEvent: (payload, context) => readEvent(payload, context, subscriptions, payloadRules),
  // An "ask" voids the reply, and the call goes ahead.
  reply: (answer, event) => permissionReply(answer, event, false),
  notice,

  settingsFiles: ({ mainCheckout, home, env }) => ({
    project: join(mainCheckout, ".codex", "hooks.json"),
    global: join(userPaths({ home, env }).settings, "hooks.json"),
  }),
  handler: (command, seconds) => ({ type: "command", command, timeout: seconds }),
  posixOnWindows: false,
  trustStep: "Start Codex here, trust the project, and trust the new hooks in /hooks. It skips them until then.",
  trustsByPosition: true,

  settingsPath: /\/\.codex\/(hooks\.json|config\.toml)$/,
  offSwitch: /^[ \t]*(features\.)?(codex_)?hooks\s*=\s*false|^\[hooks\.state[^\n]*\n[^[]{0,400}enabled\s*=\s*false/m,
  environmentFiles: [".codex/config.toml", ".codex/.env"],
  startVariable: "PWD",
  ownFiles: [],
  rulesFile: "AGENTS.md",
};
