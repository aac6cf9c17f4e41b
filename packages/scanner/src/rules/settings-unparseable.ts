import { cost, type HostRule, mendSyntax, wiringRule } from "../checking/index.ts";

export const settingsUnparseable: HostRule<"settings-unparseable"> = wiringRule({
  title: "A settings file can't be parsed",
  help: "Claude Code and Codex drop a JSON file with a comment or a trailing comma. Gemini CLI allows comments, and won't start after any other fault.",
  effect: "fatal",
  message: ({ cause, loss }, context) => `The file can't be parsed: ${cause}, so ${cost(loss, context)}.`,
  ...mendSyntax,
});
