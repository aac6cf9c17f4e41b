import { defineHost, type Host } from "@canarygate/host-kit";
import { events } from "./events.ts";
import { launch } from "./launch.ts";
import { load } from "./load.ts";
import { payloadOf, transcript } from "./payload.ts";
import { permission } from "./permission.ts";
import { decide, readReply, refusal } from "./reply.ts";
import { reachesHooks, readMatcher, routed, started } from "./routing.ts";
import { MCP_TOOL, otherToolNames, tools } from "./tools.ts";
import { transcriptFile, userPaths } from "./user-paths.ts";

export const gemini: Host = defineHost({
  name: "gemini",
  title: "Gemini CLI",
  program: "gemini",
  npmPackage: "@google/gemini-cli",
  testedVersion: "0.72.0",
  folder: ".gemini",
  homeVariable: "GEMINI_CLI_HOME",
  settingsFile: "settings.json",
  otherFiles: /\/(gemini-cli|GeminiCli)\/[^/]+$/,
  timeoutKey: "timeout",
  timeoutUnit: "milliseconds",
  refusalExit: 2,
  events,
  tools,
  otherToolNames,
  retiredTools: { search_file_content: "grep_search" },
  projectVariable: "GEMINI_PROJECT_DIR",
  projectWord: '"${GEMINI_PROJECT_DIR}"',
  userPaths,
  load,
  readMatcher,
  mcpTool: MCP_TOOL,
  mcpToolName: (server, tool) => `mcp_${server}_${tool}`,
  refusesItself: (call, session, rules) => !reachesHooks(call, session, rules),
  reachesHooks,
  routed,
  started,
  payloadOf,
  transcript,
  transcriptFile,
  launch,
  readReply,
  decide,
  permission,
  refusal,
});
