import { HOLE, writtenIn } from "@canarygate/scripts";
import { isParsedWhole, type Rule, wiringRule } from "../checking/index.ts";

export const syntaxError: Rule<{ cause: string }> = wiringRule({
  title: "The hook has a syntax error",
  help: "A shell exits 2 on a syntax error, which blocks every call. Python and Node exit 1, which blocks none.",
  wrongWhen:
    "The script uses syntax that its interpreter accepts and canarygate's parser doesn't. The finding is therefore only a suspicion, except in a one-line shell command.",
  message: ({ cause }) => `Syntax error: ${cause}.`,
  fix: "Correct it, and run the hook by hand once.",
  check: ({ facts, files }) =>
    facts.scripts.map((script) => {
      const { unit, language, interpreter, how } = script;
      const isForeign = how === "interpreted" && (writtenIn(unit) ?? language) !== language;
      if (isForeign || unit.text.includes(HOLE)) return undefined;
      const place = (offset: number) => unit.locate({ start: offset, end: offset });
      if (language !== "shell") {
        const { fault } = files.program(unit, language);
        return fault && { args: { cause: fault.cause }, at: place(fault.offset), certain: false };
      }
      if (unit.text.includes("\r\n") || interpreter.endsWith("zsh")) return undefined;
      const { errors, limit } = files.shell(unit.text);
      const [error] = limit ? [] : errors;
      return error && { args: { cause: error.message }, at: place(error.offset), certain: isParsedWhole(script) };
    }),
});
