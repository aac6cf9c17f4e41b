import { findTool, type Host } from "@canarygate/host-kit";
import { events, keys } from "./events.ts";
import { launch } from "./launch.ts";
import { load } from "./load.ts";
import { payloadOf, transcript } from "./payload.ts";
import { decide, readReply, refusal } from "./reply.ts";
import { reachesHooks, readMatcher, routed, select } from "./routing.ts";
import { MCP_TOOL, otherToolNames, tools } from "./tools.ts";
import { userPaths } from "./user-paths.ts";

export const copilot: Host = {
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
  tool: (name) => findTool(tools, name, MCP_TOOL),
  mcpToolName: (server, tool) => `${server}-${tool}`,
  refusesItself: () => false,
  reachesHooks,
  routes: (hook, call, session) => routed(hook, call, session) !== undefined,
  select,
  payload: (hook, call, session) => payloadOf(routed(hook, call, session) ?? call, session),
  transcript,
  launch,
  readReply,
  decide,
  // Its allow and deny rules are flags on the command line, which no file shows.
  permission: () => undefined,
  refusal,
};
