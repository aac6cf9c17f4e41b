import { replace } from "../checking/edits.ts";
import { misreadBy } from "../checking/patterns.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const alternativesInVariable: Rule = defineRule({
  title: "A variable holds several `case` patterns",
  help: "A shell splits patterns at `|` before it expands variables, so a `|` that comes from one is a plain character.",
  wrongWhen: "You mean to look for the `|` itself, as in a pipe.",
  basis: "flow",
  effect: "dead",
  message: () =>
    "The `|` in this variable is a plain character where it is used as a pattern, so no alternative matches.",
  fix: () => "Write the patterns in the `case` itself, or loop over an array of them.",
  check: (subject) =>
    misreadBy(subject, "bar").map(({ text, at, certain, test }) => ({
      args: {},
      at,
      certain,
      experiment: [replace(test.site, text.replace(/[^\w*?./-]/g, "\\$&"))],
    })),
});
