import { defineHost, type Host } from "@canarygate/host-kit";
import { events, keys } from "./events.ts";
import { launch } from "./launch.ts";
import { load } from "./load.ts";
import { payloadOf, transcript } from "./payload.ts";
import { decide, readReply, refusal } from "./reply.ts";
import { reachesHooks, readMatcher, routed, started } from "./routing.ts";
import { MCP_TOOL, otherToolNames, tools } from "./tools.ts";
import { transcriptFile, userPaths } from "./user-paths.ts";

/** It has no `permission`, as its allow and deny rules are flags on the command line, which no file shows. */
export const copilot: Host = defineHost({
  name: "copilot",
  title: "Copilot CLI",
  program: "copilot",
  npmPackage: "@github/copilot",
  testedVersion: "1.0.102",
  folder: ".github/hooks",
  homeVariable: "COPILOT_HOME",
  settingsFile: "settings.json",
  otherFiles: /\/(\.copilot|\.github\/(copilot|agents)|github-copilot)\//,
  borrows: true,
  timeoutKey: "timeoutSec",
  timeoutUnit: "seconds",
  refusalExit: 2,
  events,
  keys,
  tools,
  otherToolNames,
  retiredTools: {},
  projectVariable: "COPILOT_PROJECT_DIR",
  projectWord: '"$COPILOT_PROJECT_DIR"',
  userPaths,
  load,
  readMatcher,
  mcpTool: MCP_TOOL,
  mcpToolName: (server, tool) => `${server}-${tool}`,
  reachesHooks,
  routed,
  started,
  payloadOf,
  transcript,
  transcriptFile,
  launch,
  readReply,
  decide,
  refusal,
});
