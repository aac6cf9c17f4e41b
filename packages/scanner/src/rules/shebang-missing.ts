import { INTERPRETERS, isEssential, type Rule, replace, scriptFiles, wiringRule } from "../checking/index.ts";

export const shebangMissing: Rule<{ path: string; line: string; hidden: boolean }> = wiringRule({
  title: "The script names no interpreter",
  help: "Unless a script's very first bytes are `#!`, the shell runs it as a shell script.",
  wrongWhen: "The agent runs on Windows, which picks an interpreter by the file's extension.",
  message: ({ path, hidden }) =>
    `${path} is run as a shell script, because ${hidden ? "something stands before its shebang" : "it has no shebang"}.`,
  fix: ({ line }) => `Make \`${line}\` its first line, and save it as UTF-8 with no byte order mark.`,
  check: (subject) =>
    scriptFiles(subject).map((script) => {
      const { unit, how, language, namedAt, file, path, top: at } = script;
      const content = subject.files.read(file);
      const isUtf16 = content.status === "read" && content.encoding.startsWith("utf-16");
      const hasMark = isUtf16 || (content.status === "read" && content.bom);
      const isSound = !hasMark && (language === "shell" || namedAt);
      if (how !== "direct" || isSound || subject.files.platform === "win32") return undefined;
      const line = `#!/usr/bin/env ${INTERPRETERS[language]}`;
      return {
        args: { path, line, hidden: /^#!/m.test(unit.text) },
        at,
        // Behind a UTF-8 mark, a shell script still runs, though maybe in another shell.
        certain: (language !== "shell" || isUtf16) && isEssential(subject, script),
        // An experiment saves the text anew, without the mark.
        ...(hasMark ? { experiment: [replace(at, "")] } : { mend: [replace(at, `${line}\n`)] }),
      };
    }),
});
