import { join } from "node:path";
import type { GuardHost, Subscription } from "../guard/guard-host.ts";
import { readEvent } from "../guard/payload.ts";
import { notice, permissionReply } from "../guard/reply.ts";
import { isAnotherCaller, payloadRules } from "./guard-events.ts";
import { userPaths } from "./user-paths.ts";

const COMMANDS = "^(Bash|PowerShell|mcp__.+)$";
const TOOLS = "^(Bash|PowerShell|Write|Edit|NotebookEdit|mcp__.+)$";

const subscriptions: Subscription[] = [
  { event: "SessionStart", kind: "session-start" },
  { event: "UserPromptSubmit", kind: "prompt" },
  { event: "PreToolUse", kind: "before-tool", matcher: TOOLS },
  { event: "PostToolUse", kind: "after-tool", matcher: TOOLS },
  { event: "PostToolUseFailure", kind: "after-tool", matcher: COMMANDS },
  { event: "Stop", kind: "stop" },
];

export const claudeGuard: GuardHost = {
  name: "claude",
  subscriptions,
  readEvent: (payload, context) =>
    isAnotherCaller(payload, context.env) ? undefined : readEvent(payload, context, subscriptions, payloadRules),
  reply: (answer, event) => permissionReply(answer, event, true),
  notice,

  settingsFiles: ({ root, home, env }) => ({
    project: join(root, ".claude", "settings.local.json"),
    global: join(userPaths({ home, env }).settings, "settings.json"),
  }),
  handler: (command, seconds) => ({ type: "command", command, timeout: seconds }),
  posixOnWindows: true,
  trustStep: "Accept Claude Code's question about trusting this folder, if it asks.",
  trustsByPosition: false,

  settingsPath: /\/\.claude\/settings(\.local)?\.json$/,
  offSwitch: /"disableAllHooks"\s*:\s*true/,
  environmentFiles: [".claude/settings.json", ".claude/settings.local.json"],
  startVariable: "CLAUDE_PROJECT_DIR",
  ownFiles: [".claude/settings.local.json", ".claude/worktrees", ".claude/scheduled_tasks.lock"],
  rulesFile: "CLAUDE.md",
};
