import { flowRule, misread, type Rule, replace } from "../checking/index.ts";

export const alternativesInVariable: Rule = flowRule({
  title: "A variable holds several `case` patterns",
  help: "A shell splits patterns at `|` before it expands variables, so a `|` that comes from one is a plain character.",
  wrongWhen: "You mean to look for the `|` itself, as in a pipe.",
  message: "The `|` in this variable is a plain character where it is used as a pattern, so no alternative matches.",
  fix: "Write the patterns in the `case` itself, or loop over an array of them.",
  checkGate: misread("bar", ({ text, certain, test }) => ({
    args: {},
    certain,
    experiment: [replace(test.site, text.replace(/[^\w*?./-]/g, "\\$&"))],
  })),
});
