import { replace } from "../checking/edits.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { isEssential, scriptFiles } from "../checking/starts.ts";
import { shown, USE_LF } from "../checking/words.ts";

export const scriptCrlf: Rule<{ path: string }> = defineRule({
  title: "The script has Windows line endings",
  help: "A carriage return becomes part of the interpreter's name on the first line, and of the last word on every line of a shell script.",
  wrongWhen: "The agent runs on Windows, and the audit ran on another system.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ path }) => `${path} has CRLF line endings, which break it on this system.`,
  fix: () => USE_LF,
  check: (subject) =>
    scriptFiles(subject).map((script) => {
      const { unit, how, language, file } = script;
      const inShebang = how === "direct" && /^#!.*\r\n/.test(unit.text) && !/^#!.* -S/.test(unit.text);
      if (subject.files.platform === "win32" || !(inShebang || (language === "shell" && unit.text.includes("\r\n"))))
        return undefined;
      const mend = [...unit.text.matchAll(/\r(?=\n)/g)].map(({ index }) =>
        replace(unit.locate({ start: index, end: index + 1 }), ""),
      );
      const certain = (inShebang || /\b(then|do|in|fi|done|esac)\r\n/.test(unit.text)) && isEssential(subject, script);
      return { args: { path: shown(subject, file) }, at: unit.locate({ start: 0, end: 0 }), certain, mend };
    }),
});
