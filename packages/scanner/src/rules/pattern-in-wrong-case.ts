import { narrow } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { misreadBy } from "../checking/patterns.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const patternInWrongCase: Rule<{ pattern: string }> = defineRule({
  title: "Capitals are looked for in lower-case text",
  help: "Text that was turned to lower case never holds a pattern with a capital in it.",
  wrongWhen: "The script changes the case again in a way that the reader doesn't follow.",
  basis: "flow",
  effect: "dead",
  message: ({ pattern }) => `\`${pattern}\` has capitals, but is looked for in text that was turned to lower case.`,
  fix: ({ pattern }) => `Write \`${pattern.toLowerCase()}\`.`,
  check: (subject) =>
    misreadBy(subject, "case").map(({ text, at, certain }) => ({
      args: { pattern: text },
      at,
      certain,
      mend: [replace(narrow(at, text), text.toLowerCase())],
    })),
});
