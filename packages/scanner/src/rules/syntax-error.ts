import { HOLE, writtenIn } from "@canarygate/scripts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { isParsedWhole } from "../checking/starts.ts";

export const syntaxError: Rule<{ cause: string }> = defineRule({
  title: "The hook has a syntax error",
  help: "A shell exits 2 on a syntax error, which blocks every call. Python and Node exit 1, which blocks none.",
  wrongWhen:
    "The script uses syntax that its interpreter accepts and canarygate's parser doesn't. The finding is therefore only a suspicion, except in a one-line shell command.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ cause }) => `Syntax error: ${cause}.`,
  fix: () => "Correct it, and run the hook by hand once.",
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
      const {
        errors: [error],
        limit,
      } = files.shell(unit.text);
      return error && !limit
        ? { args: { cause: error.message }, at: place(error.offset), certain: isParsedWhole(script) }
        : undefined;
    }),
});
