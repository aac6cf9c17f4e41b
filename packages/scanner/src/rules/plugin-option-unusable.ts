import { type HostRule, hostOf, wiringRule } from "../checking/index.ts";

export const pluginOptionUnusable: HostRule<"plugin-option-unusable"> = wiringRule({
  title: "A plugin's option can't be put into its command",
  help: "Claude Code fills `${user_config.KEY}` in only where a handler has `args` and the user has saved that option. Otherwise it doesn't start the command.",
  message: ({ option, why }, context) =>
    `${hostOf(context)} doesn't start this command, because ${why === "unset" ? `the option ${option} has no saved value` : `it won't put the option ${option} into a command that a shell reads`}.`,
  fix: ({ option, why }) =>
    why === "unset"
      ? "Set the option with /plugin. A default in the manifest is not enough."
      : `Read the variable CLAUDE_PLUGIN_OPTION_${option.toUpperCase()} instead.`,
});
