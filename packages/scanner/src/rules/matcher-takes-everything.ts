import { type Rule, triedMatcher, wiringRule } from "../checking/index.ts";

export const matcherTakesEverything: Rule<{ matcher: string }> = wiringRule({
  title: "The matcher matches every tool by accident",
  help: "In a regex, `||` or a `|` at either end is an empty alternative, which matches any name.",
  wrongWhen: "You mean the hook to run for every tool.",
  effect: "none",
  message: ({ matcher }) => `The matcher '${matcher}' has an empty alternative, so it matches every tool.`,
  fix: "List tool names with a single | between them.",
  check: (subject) => [triedMatcher(subject)].filter((tried) => tried?.state === "empty-part"),
});
