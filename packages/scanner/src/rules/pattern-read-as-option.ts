import { flowRule, insertBefore, misread, type Rule } from "../checking/index.ts";

export const patternReadAsOption: Rule<{ pattern: string }> = flowRule({
  title: "grep takes a pattern for an option",
  help: "A pattern that starts with a dash makes grep fail, which a test takes as no match.",
  wrongWhen: "The word is an option of a grep that canarygate doesn't know.",
  message: ({ pattern }) => `grep reads the pattern \`${pattern}\` as an option, and fails.`,
  fix: "Put `-e` before the pattern.",
  checkGate: misread("option", ({ text, test }) => ({
    args: { pattern: text },
    mend: [insertBefore(test.site, "-e ")],
  })),
});
