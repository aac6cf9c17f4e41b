import { vocabulary } from "@canarygate/hosts";
import { wholeOf } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { isGate } from "../checking/flow.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

const KEYS = [...vocabulary.subjectFields, ...vocabulary.keys.tool, ...vocabulary.keys.retry, "prompt"].join("|");
const SPACED_KEY = new RegExp(String.raw`(?<=\b(?:grep|sed|awk)\b[^\n]{0,80}"(${KEYS})\\?":) (?=\\?"|true)`, "g");

export const payloadHasNoSpaces: Rule<{ key: string }> = defineRule({
  title: "A pattern expects spaces in the event's JSON",
  help: "The event is compact JSON on one line, with no space after a colon.",
  wrongWhen: "The script reformats the event before it searches it.",
  basis: "flow",
  effect: "dead",
  message: ({ key }) => `This pattern needs a space after \`"${key}":\`, but the event is compact JSON with none.`,
  fix: () => "Read the event with a JSON parser such as jq, or let the space be optional.",
  check(subject) {
    const { sources, commands } = subject.facts;
    if (!isGate(subject) || commands.some((words) => /^jq \.$|json\.tool/.test(words.join(" ")))) return undefined;
    const spaces = sources
      .filter(({ language, text }) => language === "shell" && text.includes('": '))
      .flatMap((source) =>
        [...source.text.matchAll(SPACED_KEY)].map(({ index, 1: key = "" }) => ({
          key,
          site: { ...wholeOf(source), start: index, end: index + 1 },
        })),
      );
    const [first] = spaces;
    return (
      first && {
        args: { key: first.key },
        at: first.site,
        certain: false,
        experiment: spaces.map(({ site }) => replace(site, "")),
      }
    );
  },
});
