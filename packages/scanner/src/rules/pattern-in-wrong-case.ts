import { narrow } from "@canarygate/scripts";
import { flowRule, misread, type Rule, replace } from "../checking/index.ts";

export const patternInWrongCase: Rule<{ pattern: string }> = flowRule({
  title: "Capitals are looked for in lower-case text",
  help: "Text that was turned to lower case never holds a pattern with a capital in it.",
  wrongWhen: "The script changes the case again in a way that the reader doesn't follow.",
  message: ({ pattern }) => `\`${pattern}\` has capitals, but is looked for in text that was turned to lower case.`,
  fix: ({ pattern }) => `Write \`${pattern.toLowerCase()}\`.`,
  checkGate: misread("case", ({ text, at, certain }) => ({
    args: { pattern: text },
    certain,
    mend: [replace(narrow(at, text), text.toLowerCase())],
  })),
});
