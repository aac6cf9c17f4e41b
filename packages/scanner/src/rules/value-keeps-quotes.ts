import { patternsOf } from "@canarygate/reading";
import { atomsOf, narrow, type Test } from "@canarygate/scripts";
import { flowRule, insertAfter, type Rule } from "../checking/index.ts";

export const valueKeepsQuotes: Rule<{ field: string }> = flowRule({
  title: "jq prints a value with its quotes",
  help: "Without `-r`, jq prints JSON, so a string starts and ends with a quote and fails any test of its start or end.",
  wrongWhen: "The field holds a number or a Boolean, which jq prints without quotes.",
  message: ({ field }) => `Without \`-r\`, jq prints \`${field}\` in quotes, which the test of it doesn't expect.`,
  fix: "Use `jq -r`.",
  checkGate: ({ facts }) =>
    facts.tests.map((test) => {
      const { quotedBy: at, path = [] } = atomsOf(test.subject, "input").find((input) => input.quotedBy) ?? {};
      if (!at || !patternsOf(test)?.some((pattern) => isAnchored(test, pattern))) return undefined;
      return { args: { field: path.join(".") }, at, experiment: [insertAfter(narrow(at, /\bjq\b/), " -r")] };
    }),
});

/** Whether a quote at the start or the end of a text keeps this pattern from matching it. */
function isAnchored({ relation }: Test, pattern: string): boolean {
  if (relation === "equals") return /^[\w./]/.test(pattern) && !/^(true|false|null|\d+)$/.test(pattern);
  return relation === "glob"
    ? /^[\w./]|\w$/.test(pattern)
    : relation !== "contains" && /^\^[\w(]|[\w)]\$$/.test(pattern);
}
