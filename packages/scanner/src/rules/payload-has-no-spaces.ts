import { vocabulary } from "@canarygate/hosts";
import { wholeOf } from "@canarygate/scripts";
import { flowRule, type Rule, replace } from "../checking/index.ts";

const KEYS = [...vocabulary.subjectFields, ...vocabulary.keys.tool, ...vocabulary.keys.retry, "prompt"].join("|");
const SPACED_KEY = new RegExp(String.raw`(?<=\b(?:grep|sed|awk)\b[^\n]{0,80}"(${KEYS})\\?":) (?=\\?"|true)`, "g");

export const payloadHasNoSpaces: Rule<{ key: string }> = flowRule({
  title: "A pattern expects spaces in the event's JSON",
  help: "The event is compact JSON on one line, with no space after a colon.",
  wrongWhen: "The script reformats the event before it searches it.",
  message: ({ key }) => `This pattern needs a space after \`"${key}":\`, but the event is compact JSON with none.`,
  fix: "Read the event with a JSON parser such as jq, or let the space be optional.",
  checkGate({ facts: { sources, commands } }) {
    if (commands.some((words) => /^jq \.$|json\.tool/.test(words.join(" ")))) return undefined;
    const spaces = sources.flatMap((source) => {
      const matches =
        source.language === "shell" && source.text.includes('": ') ? source.text.matchAll(SPACED_KEY) : [];
      return [...matches].map(({ index, 1: key = "" }) => ({ ...wholeOf(source), start: index, end: index + 1, key }));
    });
    const [at] = spaces;
    return at && { args: { key: at.key }, at, experiment: spaces.map((space) => replace(space, "")) };
  },
});
