import { filterElsewhere, matcherGap, type Rule, wiringRule } from "../checking/index.ts";

export const matcherIsNotAName: Rule<{ matcher: string }> = wiringRule({
  title: "The matcher is a command, a path or an expression",
  help: "A matcher sees only the tool's name, never its input.",
  wrongWhen: "An MCP server offers a tool whose name really holds such characters.",
  effect: "dead",
  message: ({ matcher }) =>
    `No tool's name can match '${matcher}': a matcher never sees a command or a path, and is no expression.`,
  fix: (_, context) =>
    `Put the tool's name in the matcher, and ${filterElsewhere(context, "a rule such as Bash(git push *)")}.`,
  check(subject) {
    const gap = matcherGap(subject);
    return (
      gap?.extent === "not-a-name" && { args: { matcher: subject.hook.matcher }, at: gap.at, certain: gap.certain }
    );
  },
});
