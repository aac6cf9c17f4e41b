import { textAt } from "@canarygate/scripts";
import { flowRule, misread, type Rule, replace } from "../checking/index.ts";

export const regexQuoted: Rule<{ pattern: string }> = flowRule({
  title: "A regex is quoted",
  help: "Bash matches a quoted right side of `=~` as plain text.",
  wrongWhen: "You mean to look for exactly that text.",
  message: ({ pattern }) => `The regex \`${pattern}\` is quoted, so \`=~\` looks for exactly that text.`,
  fix: "Put the regex in a variable, and use the variable without quotes.",
  checkGate: misread("quoted", ({ text, test: { site } }) => ({
    args: { pattern: text },
    experiment: [replace(site, `$(printf %s ${textAt(site)})`)],
  })),
});
