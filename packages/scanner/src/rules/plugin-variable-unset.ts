import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const pluginVariableUnset: Rule<LoadFaultArguments["plugin-variable-unset"]> = defineRule({
  title: "A plugin's variable outside a plugin",
  help: "Claude Code refuses to start a command that uses a plugin's variable from an ordinary settings file.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "misconfigured",
  message: ({ variable }, context) =>
    `\${${variable}} exists only for plugins, so ${hostOf(context)} doesn't start this command.`,
  fix: (_, { host }) => `Give the script's path from ${host?.projectWord ?? "the project"}.`,
});
