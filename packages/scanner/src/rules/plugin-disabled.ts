import { type HostRule, wiringRule } from "../checking/index.ts";

export const pluginDisabled: HostRule<"plugin-disabled"> = wiringRule({
  title: "A plugin with hooks is switched off",
  help: "The hooks of a disabled plugin don't run, and aren't audited.",
  wrongWhen: "You enable the plugin with a flag when you start the agent.",
  effect: "none",
  message: ({ plugin }) => `The plugin ${plugin} is disabled, so its hooks don't run.`,
  fix: "Enable the plugin if you rely on its hooks, or uninstall it.",
});
