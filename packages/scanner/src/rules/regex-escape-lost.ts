import { type Language, textAt } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { misreadBy } from "../checking/patterns.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const regexEscapeLost: Rule<{ pattern: string; language: Language }> = defineRule({
  title: "A string removes a regex's backslash",
  help: "In an ordinary string `\\b` is a backspace, and JavaScript also turns `\\s` into `s`, before the regex sees either.",
  wrongWhen: "You mean the backspace character, or the plain letter.",
  basis: "flow",
  effect: "dead",
  message: ({ pattern }) =>
    `The regex \`${pattern}\` stands in an ordinary string, which takes its backslashes for its own escapes.`,
  fix: ({ language }) =>
    language === "python" ? 'Make it a raw string: r"…".' : "Write it as a regex literal, or double each backslash.",
  check: (subject) =>
    misreadBy(subject, "escape").map(({ text, at, certain }) => {
      const { language } = at.source;
      const mark = textAt(at).charAt(0);
      const written =
        language === "python" ? `r${mark}${text}${mark}` : mark + text.replace(/\\(?!["'])/g, "\\\\") + mark;
      return { args: { pattern: text, language }, at, certain, mend: [replace(at, written)] };
    }),
});
