import { filterElsewhere, type Rule, triedMatcher, wiringRule } from "../checking/index.ts";

export const matcherIsRule: Rule<{ matcher: string; tool?: string }> = wiringRule({
  title: "The matcher is a permission rule",
  help: "A matcher sees only the tool's name. `Bash(git push:*)` is read as a regex, and no name matches it.",
  effect: "dead",
  message: ({ matcher }) => `The matcher '${matcher}' is a permission rule, but a matcher sees only the tool's name.`,
  fix: ({ tool }, context) =>
    `Change the matcher to ${tool ? `"${tool}"` : "the tool's name"}, and ${filterElsewhere(context, "the rule")}.`,
  check(subject) {
    const tried = triedMatcher(subject);
    return tried?.state === "rule" && { args: { ...tried.args, tool: tried.ruleTool }, at: tried.at };
  },
});
