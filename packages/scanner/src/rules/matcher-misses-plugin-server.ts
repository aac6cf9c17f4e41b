import { HOST_DIFFERS, type HostRule, hostOf, wiringRule } from "../checking/index.ts";

export const matcherMissesPluginServer: HostRule<"matcher-misses-plugin-server"> = wiringRule({
  title: "The matcher lacks the prefix of a plugin's MCP server",
  help: "The tools of a server that a plugin brings are named `mcp__plugin_PLUGIN_SERVER__TOOL`, so a matcher with the server's bare name matches none of them.",
  wrongWhen: `You also add a server of that name with a flag. ${HOST_DIFFERS}`,
  effect: "dead",
  message: ({ server, prefixed }, context) =>
    `The matcher looks for mcp__${server}__, but ${hostOf(context)} names this server's tools mcp__${prefixed}__.`,
  fix: ({ prefixed }) => `Start the matcher with mcp__${prefixed}__.`,
});
