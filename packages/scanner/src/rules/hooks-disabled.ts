import { type HostRule, wiringRule } from "../checking/index.ts";

export const hooksDisabled: HostRule<"hooks-disabled"> = wiringRule({
  title: "Hooks are switched off",
  help: "A switch in one settings file turns off hooks from the others too. It is often left over from debugging.",
  wrongWhen: "You override the setting with a flag when you start the agent.",
  message: ({ setting, only }) =>
    `\`${setting}\` turns ${only === "all" ? "hooks off, this one included" : "this hook off"}.`,
  fix: ({ only }) =>
    only === "all" ? "Remove that setting, unless you mean it." : "Switch the hook on again there, or delete it.",
});
