import { type Language, textAt } from "@canarygate/scripts";
import { flowRule, misread, type Rule, replace } from "../checking/index.ts";

export const regexEscapeLost: Rule<{ pattern: string; language: Language }> = flowRule({
  title: "A string removes a regex's backslash",
  help: "In an ordinary string `\\b` is a backspace, and JavaScript also turns `\\s` into `s`, before the regex sees either.",
  wrongWhen: "You mean the backspace character, or the plain letter.",
  message: ({ pattern }) =>
    `The regex \`${pattern}\` stands in an ordinary string, which takes its backslashes for its own escapes.`,
  fix: ({ language }) =>
    language === "python" ? 'Make it a raw string: r"…".' : "Write it as a regex literal, or double each backslash.",
  checkGate: misread("escape", ({ text, at, certain }) => {
    const { language } = at.source;
    const mark = textAt(at).charAt(0);
    const written =
      language === "python" ? `r${mark}${text}${mark}` : mark + text.replace(/\\(?!["'])/g, "\\\\") + mark;
    return { args: { pattern: text, language }, certain, mend: [replace(at, written)] };
  }),
});
