import { languageOfFile, writtenIn } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { INTERPRETERS, isEssential, scriptFiles } from "../checking/starts.ts";
import { shown } from "../checking/words.ts";

export const wrongInterpreter: Rule<{ path: string; interpreter: string; instead: string }> = defineRule({
  title: "The script is given to the wrong interpreter",
  help: "An interpreter that is named in the command takes the place of the script's shebang.",
  wrongWhen: "The file's name or first line is misleading, and its text is valid for the interpreter that is named.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ path, interpreter }) => `${path} is not written for its interpreter, \`${interpreter}\`.`,
  fix: ({ instead }) => `Start it with \`${instead}\`.`,
  check: (subject) =>
    scriptFiles(subject).map((script) => {
      const { how, file, interpreter, namedAt, unit } = script;
      const language = writtenIn(unit);
      const instead = language && INTERPRETERS[language];
      if (how !== "interpreted" || !instead || language === script.language) return undefined;
      const certain = language === languageOfFile(file) && unit.text.startsWith("#!") && isEssential(subject, script);
      return {
        args: { path: shown(subject, file), interpreter, instead },
        at: namedAt,
        certain,
        mend: [replace(namedAt, instead)],
      };
    }),
});
