import { languageOfFile, writtenIn } from "@canarygate/scripts";
import {
  INTERPRETERS,
  isBatchFile,
  isEssential,
  type Rule,
  replace,
  scriptFiles,
  wiringRule,
} from "../checking/index.ts";

export const wrongInterpreter: Rule<{ path: string; interpreter: string; instead: string }> = wiringRule({
  title: "The script is given to the wrong interpreter",
  help: "An interpreter that is named in the command takes the place of the script's shebang.",
  wrongWhen: "The file's name or first line is misleading, and its text is valid for the interpreter that is named.",
  message: ({ path, interpreter }) => `${path} is not written for its interpreter, \`${interpreter}\`.`,
  fix: ({ instead }) =>
    `Start it with \`${instead}\`${instead === "cmd.exe" ? " on Windows, and give other systems a shell script" : ""}.`,
  check: (subject) =>
    scriptFiles(subject).map((script) => {
      const { how, file, path, interpreter, namedAt, unit } = script;
      if (isBatchFile(unit) && script.language === "shell" && subject.files.platform !== "win32")
        return { args: { path, interpreter, instead: "cmd.exe" }, at: script.top, certain: false };
      const language = writtenIn(unit);
      const instead = language && INTERPRETERS[language];
      if (how !== "interpreted" || !instead || language === script.language) return undefined;
      const certain = language === languageOfFile(file) && unit.text.startsWith("#!") && isEssential(subject, script);
      return { args: { path, interpreter, instead }, at: namedAt, certain, mend: [replace(namedAt, instead)] };
    }),
});
