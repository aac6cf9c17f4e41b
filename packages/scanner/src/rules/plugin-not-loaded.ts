import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const pluginNotLoaded: Rule<LoadFaultArguments["plugin-not-loaded"]> = defineRule({
  title: "The host passes over an enabled plugin",
  help: "A plugin or extension loads only if its manifest is valid, its marketplace still lists it and the plugins that it depends on load too. Otherwise none of its hooks run.",
  wrongWhen: `The host fetches the marketplace again when it next starts. ${HOST_DIFFERS}`,
  basis: "wiring",
  effect: "misconfigured",
  message: ({ plugin, cause }, context) => `${hostOf(context)} doesn't load ${plugin}, because ${cause}.`,
  fix: ({ step }) => step,
});
