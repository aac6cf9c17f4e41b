import { type LoadFaultArguments, nearest } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { cost, didYouMean, hostOf } from "../checking/words.ts";

export const fieldUnknown: Rule<LoadFaultArguments["field-unknown"] & { suggestion?: string }> = defineRule({
  title: "No such field",
  help: "A key that the host doesn't know has no effect: `enabled: false` switches nothing off, and with a misspelt `matcher` the hook runs for every tool. At the top of Codex's hooks.json, an unknown key makes Codex reject the file.",
  wrongWhen: "The field was added to the host after this release of canarygate.",
  basis: "wiring",
  effect: "misconfigured",
  message({ field, loss, suggestion }, context) {
    if (loss !== "nothing") return `The top-level key \`${field}\` is unknown, so ${cost(loss, context)}.`;
    return `${hostOf(context)} ignores the unknown field \`${field}\` here${didYouMean(suggestion)}`;
  },
  fix: ({ field, suggestion, known }) =>
    suggestion ? `Rename it to \`${suggestion}\`.` : `Remove \`${field}\`. The fields here are ${known.join(", ")}.`,
  fromHost: (args) => ({ args: { ...args, suggestion: nearest(args.field, args.known) } }),
});
