import { type HostRule, hostOf, wiringRule } from "../checking/index.ts";

export const pluginVariableUnset: HostRule<"plugin-variable-unset"> = wiringRule({
  title: "A plugin's variable outside a plugin",
  help: "Claude Code refuses to start a command that uses a plugin's variable outside a plugin. A skill has `${CLAUDE_PLUGIN_ROOT}` for its own folder, but no `${CLAUDE_PLUGIN_DATA}`.",
  message: ({ variable }, context) =>
    `\${${variable}} exists only for plugins, so ${hostOf(context)} doesn't start this command.`,
  fix: (_, { host }) => `Give the script's path from ${host?.projectWord ?? "the project"}.`,
});
