import { isBatchFile, isEssential, type Rule, replace, scriptFiles, USE_LF, wiringRule } from "../checking/index.ts";

export const scriptCrlf: Rule<{ path: string }> = wiringRule({
  title: "The script has Windows line endings",
  help: "A carriage return becomes part of the interpreter's name on the first line, and of the last word on every line of a shell script.",
  wrongWhen: "The agent runs on Windows, and the audit ran on another system.",
  message: ({ path }) => `${path} has CRLF line endings, which break it on this system.`,
  fix: USE_LF,
  check: (subject) =>
    scriptFiles(subject).map((script) => {
      const { unit, how, language, path, top } = script;
      const inShebang = how === "direct" && /^#!.*\r\n/.test(unit.text) && !/^#!.* -S/.test(unit.text);
      const inShell = language === "shell" && unit.text.includes("\r\n") && !isBatchFile(unit);
      if (subject.files.platform === "win32" || !(inShebang || inShell)) return undefined;
      const mend = [...unit.text.matchAll(/\r(?=\n)/g)].map(({ index }) =>
        replace(unit.locate({ start: index, end: index + 1 }), ""),
      );
      const certain = (inShebang || /\b(then|do|in|fi|done|esac)\r\n/.test(unit.text)) && isEssential(subject, script);
      return { args: { path }, at: top, certain, mend };
    }),
});
