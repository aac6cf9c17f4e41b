import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { cost, HOST_DIFFERS } from "../checking/words.ts";

export const handlerOutsideGroup: Rule<LoadFaultArguments["handler-outside-group"]> = defineRule({
  title: "A handler stands outside a hooks list",
  help: "An event holds groups, and each group holds a matcher and a `hooks` list of handlers.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "misconfigured",
  message: ({ loss }, context) => `An entry has a handler but no \`hooks\` array around it, so ${cost(loss, context)}.`,
  fix: () => 'Nest it: {"matcher": "…", "hooks": [{"type": "command", "command": "…"}]}.',
});
