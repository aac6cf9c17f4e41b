import { defineHost, type Host } from "@canarygate/host-kit";
import { readCondition } from "./condition.ts";
import { events } from "./events.ts";
import { launch } from "./launch.ts";
import { load } from "./load.ts";
import { payloadOf } from "./payload.ts";
import { permission } from "./permission.ts";
import { decide, readReply, refusal } from "./reply.ts";
import { reachesHooks, readMatcher, routed, started } from "./routing.ts";
import { MCP_TOOL, otherToolNames, retiredTools, tools } from "./tools.ts";
import { transcript } from "./transcript.ts";
import { transcriptFile, userPaths } from "./user-paths.ts";

export const claude: Host = defineHost({
  name: "claude",
  title: "Claude Code",
  program: "claude",
  npmPackage: "@anthropic-ai/claude-code",
  testedVersion: "2.1.358",
  folder: ".claude",
  homeVariable: "CLAUDE_CONFIG_DIR",
  settingsFile: "settings.json",
  otherFiles: /\/(\.claude-plugin|claude-code|ClaudeCode)\/|\.md$/,
  timeoutKey: "timeout",
  timeoutUnit: "seconds",
  refusalExit: 2,
  events,
  tools,
  otherToolNames,
  retiredTools,
  projectVariable: "CLAUDE_PROJECT_DIR",
  projectWord: '"$CLAUDE_PROJECT_DIR"',
  userPaths,
  load,
  readMatcher,
  readCondition,
  mcpTool: MCP_TOOL,
  mcpToolName: (server, tool) => `mcp__${server}__${tool}`,
  refusesItself: (call) => !reachesHooks(call),
  reachesHooks,
  routed,
  started,
  payloadOf: (call, session, { mainAgent }) => ({
    ...(mainAgent !== undefined && { agent_type: mainAgent }),
    ...payloadOf(call, session),
  }),
  transcript,
  transcriptFile,
  launch,
  readReply,
  decide,
  permission,
  refusal,
});
