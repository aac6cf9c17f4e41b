import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const handlerUnsupported: Rule<LoadFaultArguments["handler-unsupported"]> = defineRule({
  title: "The host doesn't run this type of handler",
  help: "Codex accepts `prompt` and `agent` handlers in its settings, but skips them.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "misconfigured",
  message: ({ type }, context) => `${hostOf(context)} skips handlers of type "${type}".`,
  fix: () => 'Rewrite it as a handler of type "command".',
});
