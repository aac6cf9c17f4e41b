import { defineHost, type Host } from "@canarygate/host-kit";
import { events } from "./events.ts";
import { launch } from "./launch.ts";
import { load } from "./load.ts";
import { payloadOf, transcript } from "./payload.ts";
import { permission } from "./permission.ts";
import { decide, readReply, refusal } from "./reply.ts";
import { reachesHooks, readMatcher, routed } from "./routing.ts";
import { MCP_TOOL, otherToolNames, tools } from "./tools.ts";
import { transcriptFile, userPaths } from "./user-paths.ts";

export const codex: Host = defineHost({
  name: "codex",
  title: "Codex",
  program: "codex",
  npmPackage: "@openai/codex",
  testedVersion: "0.177.3",
  folder: ".codex",
  homeVariable: "CODEX_HOME",
  settingsFile: "hooks.json",
  otherFiles: /\/(etc\/codex|OpenAI\/Codex)\/|\.toml$/,
  timeoutKey: "timeout",
  timeoutUnit: "seconds",
  refusalExit: 2,
  events,
  tools,
  otherToolNames,
  toolsOfOtherModels: { spawn_agent: "collaborationspawn_agent", Agent: "collaborationspawn_agent" },
  retiredTools: { exec_command: "Bash", shell: "Bash", shell_command: "Bash", local_shell: "Bash" },
  projectWord: '"$(git rev-parse --show-toplevel)"',
  userPaths,
  load,
  readMatcher,
  mcpTool: MCP_TOOL,
  mcpToolName: (server, tool) => `mcp__${server}__${tool}`,
  reachesHooks,
  routed,
  payloadOf,
  transcript,
  transcriptFile,
  launch,
  readReply,
  decide,
  permission,
  refusal,
});
