import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const hooksDisabled: Rule<LoadFaultArguments["hooks-disabled"]> = defineRule({
  title: "Hooks are switched off",
  help: "A switch in one settings file turns off hooks from the others too. It is often left over from debugging.",
  wrongWhen: "You override the setting with a flag when you start the agent.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ setting, only }) =>
    `\`${setting}\` turns ${only === "all" ? "hooks off, this one included" : "this hook off"}.`,
  fix: ({ only }) =>
    only === "all" ? "Remove that setting, unless you mean it." : "Switch the hook on again there, or delete it.",
});
