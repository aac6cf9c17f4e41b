import { textAt } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { misreadBy } from "../checking/patterns.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const regexQuoted: Rule<{ pattern: string }> = defineRule({
  title: "A regex is quoted",
  help: "Bash matches a quoted right side of `=~` as plain text.",
  wrongWhen: "You mean to look for exactly that text.",
  basis: "flow",
  effect: "dead",
  message: ({ pattern }) => `The regex \`${pattern}\` is quoted, so \`=~\` looks for exactly that text.`,
  fix: () => "Put the regex in a variable, and use the variable without quotes.",
  check: (subject) =>
    misreadBy(subject, "quoted").map(({ text, at, test: { site } }) => ({
      args: { pattern: text },
      at,
      certain: false,
      experiment: [replace(site, `$(printf %s ${textAt(site)})`)],
    })),
});
