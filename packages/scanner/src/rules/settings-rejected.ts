import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { commaRepairs, SYNTAX_FIXES } from "../checking/settings-syntax.ts";
import { cost, HOST_DIFFERS } from "../checking/words.ts";

export const settingsRejected: Rule<LoadFaultArguments["settings-unparseable"]> = defineRule({
  title: "The hook is lost with an unparseable file",
  help: "A hook that is sound in itself never runs if the host can't parse its settings.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "misconfigured",
  message: ({ cause, loss }, context) =>
    `${loss === "host" ? "A settings file keeps it from loading" : "Its settings file is invalid"}: ${cause}, so ${cost(loss, context)}.`,
  fix: ({ kind }) => SYNTAX_FIXES[kind],
  fromHost: (args, { file, setUp }) => ({
    args,
    repair: args.kind === "trailing-comma" ? commaRepairs(file, setUp) : [],
  }),
});
