import { type HostRule, wiringRule } from "../checking/index.ts";

export const pluginMissing: HostRule<"plugin-missing"> = wiringRule({
  title: "An enabled plugin is not installed",
  help: "Settings that a team shares can enable a plugin, but each machine has to install it. Until then, any gates that it brings protect nothing there. This is only a warning for a plugin that your own user settings enable.",
  wrongWhen: "The host installs the plugin when it next starts, or you load it with a flag.",
  effect: "none",
  severity: "error",
  message: ({ plugin }) =>
    `The plugin ${plugin} is enabled but not installed here, so any hooks that it has don't run and were not audited.`,
  fix: ({ plugin }) =>
    `Install ${plugin} in the host, or remove it from the settings. If it has no gates, accept this with \`canarygate run --update-baseline\`.`,
  fromHost: ({ scope }) => ({ severity: scope === "user" ? "warning" : "error" }),
});
