import { nearest } from "@canarygate/hosts";
import { cost, didYouMean, type HostRule, hostOf, wiringRule } from "../checking/index.ts";

export const fieldUnknown: HostRule<"field-unknown", { suggestion?: string }> = wiringRule({
  title: "No such field",
  help: "A key that the host doesn't know has no effect: `enabled: false` switches nothing off, and with a misspelt `matcher` the hook runs for every tool. At the top of Codex's hooks.json, an unknown key makes Codex reject the file.",
  wrongWhen: "The field was added to the host after this release of canarygate.",
  message({ field, loss, suggestion }, context) {
    if (loss !== "nothing") return `The top-level key \`${field}\` is unknown, so ${cost(loss, context)}.`;
    return `${hostOf(context)} ignores the unknown field \`${field}\` here${didYouMean(suggestion)}`;
  },
  fix: ({ field, suggestion, known }) =>
    suggestion ? `Rename it to \`${suggestion}\`.` : `Remove \`${field}\`. The fields here are ${known.join(", ")}.`,
  fromHost: (args) => ({ args: { ...args, suggestion: nearest(args.field, args.known) } }),
});
