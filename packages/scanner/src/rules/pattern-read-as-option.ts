import { insertBefore } from "../checking/edits.ts";
import { misreadBy } from "../checking/patterns.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const patternReadAsOption: Rule<{ pattern: string }> = defineRule({
  title: "grep takes a pattern for an option",
  help: "A pattern that starts with a dash makes grep fail, which a test takes as no match.",
  wrongWhen: "The word is an option of a grep that canarygate doesn't know.",
  basis: "flow",
  effect: "dead",
  message: ({ pattern }) => `grep reads the pattern \`${pattern}\` as an option, and fails.`,
  fix: () => "Put `-e` before the pattern.",
  check: (subject) =>
    misreadBy(subject, "option").map(({ text, at, test }) => ({
      args: { pattern: text },
      at,
      certain: false,
      mend: [insertBefore(test.site, "-e ")],
    })),
});
