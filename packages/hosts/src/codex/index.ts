import type { Host } from "@canarygate/host-kit";
import { findTool, SNAKE_KEYS } from "@canarygate/host-kit";
import { events } from "./events.ts";
import { launch } from "./launch.ts";
import { load } from "./load.ts";
import { readMatcher } from "./matcher.ts";
import { payloadOf, transcript } from "./payload.ts";
import { permission } from "./permission.ts";
import { decide, readReply, refusal } from "./reply.ts";
import { reachesHooks, routed } from "./routing.ts";
import { MCP_TOOL, otherToolNames, tools } from "./tools.ts";
import { userPaths } from "./user-paths.ts";

export const codex: Host = {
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
  keys: () => SNAKE_KEYS,
  tools,
  otherToolNames,
  toolsOfOtherModels: { spawn_agent: "collaborationspawn_agent", Agent: "collaborationspawn_agent" },
  retiredTools: { exec_command: "Bash", shell: "Bash", shell_command: "Bash", local_shell: "Bash" },
  projectWord: '"$(git rev-parse --show-toplevel)"',
  userPaths,
  load: (request) => load({ ...request, host: codex }),
  readMatcher,
  tool: (name) => findTool(tools, name, MCP_TOOL),
  mcpToolName: (server, tool) => `mcp__${server}__${tool}`,
  refusesItself: () => false,
  reachesHooks,
  routes: (hook, call, session) => routed(hook, call, session) !== undefined,
  select: (hooks, call, session) =>
    hooks.filter((hook) => hook.host === "codex" && hook.loaded && routed(hook, call, session)),
  payload: (hook, call, session) => payloadOf(routed(hook, call, session) ?? call, session),
  transcript,
  launch,
  readReply,
  decide,
  permission,
  refusal,
};
