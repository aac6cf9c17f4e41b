import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const pluginOptionUnusable: Rule<LoadFaultArguments["plugin-option-unusable"]> = defineRule({
  title: "A plugin's option can't be put into its command",
  help: "Claude Code fills `${user_config.KEY}` in only where a handler has `args` and the user has saved that option. Otherwise it doesn't start the command.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "misconfigured",
  message: ({ option, why }, context) =>
    `${hostOf(context)} doesn't start this command, because ${why === "unset" ? `the option ${option} has no saved value` : `it won't put the option ${option} into a command that a shell reads`}.`,
  fix: ({ option, why }) =>
    why === "unset"
      ? "Set the option with /plugin. A default in the manifest is not enough."
      : `Read the variable CLAUDE_PLUGIN_OPTION_${option.toUpperCase()} instead.`,
});
