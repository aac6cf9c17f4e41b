import { atomsOf, type InputAtom, textsOf } from "@canarygate/scripts";
import {
  feedsOf,
  flowRule,
  fromStdin,
  hostOf,
  insertAfter,
  isBlindedBy,
  isEmpty,
  jsonPart,
  type Rule,
  whereIs,
} from "../checking/index.ts";

export const argumentNeverPassed: Rule<{ name: string; instead?: string }> = flowRule({
  title: "The hook expects an argument",
  help: "Hosts send the event as JSON on stdin, and add no arguments to the command.",
  wrongWhen: "The argument is optional, and is only there for running the script by hand.",
  message: ({ name }, context) => `The script reads the argument \`${name}\`, but ${hostOf(context)} passes none.`,
  fix: ({ instead }) => fromStdin(instead),
  checkGate: (subject) =>
    feedsOf(subject, "argument").map((feed, index) => {
      const { name, site, caller } = feed;
      if (!isEmpty(subject, feed)) return undefined;
      const isThis = (input: InputAtom) => input.feed.name === name;
      const patterns = subject.facts.tests
        .filter((test) => atomsOf(test.subject, "input").some(isThis))
        .flatMap((test) => textsOf(test.patterns));
      if (patterns.length > 0 && patterns.every(({ text }) => /^-[\w-]*$/.test(text))) return undefined;
      const from = jsonPart(subject, name) ?? "subject";
      const carrier = `CANARYGATE_ARGUMENT_${name.replace(/\D/g, "")}`;
      const expectsTool = index === 0 && patterns.some(({ text }) => subject.host.tool(text));
      return {
        args: { name, instead: whereIs(subject, from)?.path.join(".") },
        at: site,
        certain: isBlindedBy(subject, isThis),
        experiment: [
          { kind: "variable", name: carrier, from: expectsTool ? "tool" : from },
          insertAfter(caller, ` "$${carrier}"`),
        ],
      };
    }),
});
