import { HOST_DIFFERS, type HostRule, hostOf, wiringRule } from "../checking/index.ts";

export const pluginNotLoaded: HostRule<"plugin-not-loaded"> = wiringRule({
  title: "The host passes over an enabled plugin",
  help: "A plugin or extension loads only if its manifest is valid, its marketplace still lists it and the plugins that it depends on load too. Otherwise none of its hooks run.",
  wrongWhen: `The host fetches the marketplace again when it next starts. ${HOST_DIFFERS}`,
  message: ({ plugin, cause }, context) => `${hostOf(context)} doesn't load ${plugin}, because ${cause}.`,
  fix: ({ step }) => step,
});
