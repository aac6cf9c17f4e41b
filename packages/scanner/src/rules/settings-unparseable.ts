import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { commaRepairs, SYNTAX_FIXES } from "../checking/settings-syntax.ts";
import { cost, HOST_DIFFERS } from "../checking/words.ts";

export const settingsUnparseable: Rule<LoadFaultArguments["settings-unparseable"]> = defineRule({
  title: "A settings file can't be parsed",
  help: "Claude Code and Codex drop a JSON file with a comment or a trailing comma. Gemini CLI allows comments, and won't start after any other fault.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "fatal",
  message: ({ cause, loss }, context) => `The file can't be parsed: ${cause}, so ${cost(loss, context)}.`,
  fix: ({ kind }) => SYNTAX_FIXES[kind],
  fromHost: (args, { file, setUp }) => ({
    args,
    repair: args.kind === "trailing-comma" ? commaRepairs(file, setUp) : [],
  }),
});
