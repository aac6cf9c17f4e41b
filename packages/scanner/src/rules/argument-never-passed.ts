import { atomsOf, type Facts, textsOf } from "@canarygate/scripts";
import {
  eachFeed,
  fieldOf,
  flowRule,
  fromStdin,
  hostOf,
  insertAfter,
  jsonPart,
  type Rule,
  readsEvent,
} from "../checking/index.ts";

const FLAG = /^-[\w-]*$/;

export const argumentNeverPassed: Rule<{ name: string; instead?: string }> = flowRule({
  title: "The hook expects an argument",
  help: "Hosts send the event as JSON on stdin, and add no arguments to the command.",
  wrongWhen: "The argument is optional, and is only there for running the script by hand.",
  message: ({ name }, context) => `The script reads the argument \`${name}\`, but ${hostOf(context)} passes none.`,
  fix: fromStdin,
  checkGate: eachFeed("argument", ({ name, caller, isThis, blinds }, subject, index) => {
    const tests = subject.facts.tests.filter((test) => atomsOf(test.subject, "input").some(isThis));
    const patterns = textsOf(tests.flatMap((test) => test.patterns));
    const isFlag = patterns.length > 0 && patterns.every(({ text }) => FLAG.test(text));
    if (isFlag || readsEvent(subject) || parsesOptions(subject.facts)) return undefined;
    const json = jsonPart(subject, name);
    const from = json ?? "subject";
    const carrier = `CANARYGATE_ARGUMENT_${name.replace(/\D/g, "")}`;
    const expectsTool = !json && index === 0 && patterns.some(({ text }) => subject.host.tool(text));
    const variable = { kind: "variable", name: carrier, from: expectsTool ? "tool" : from } as const;
    const experiment = [variable, insertAfter(caller, ` "$${carrier}"`)];
    return { args: { name, instead: fieldOf(subject, from) }, certain: blinds(), experiment };
  }),
});

/** A script that compares the flag it is given with others takes further arguments for options, and none for the call. */
function parsesOptions({ tests }: Facts): boolean {
  const onGiven = tests.filter(({ subject }) =>
    atomsOf(subject, "text").some(({ mode, text }) => mode && FLAG.test(text)),
  );
  return textsOf(onGiven.flatMap(({ patterns }) => patterns)).filter(({ text }) => FLAG.test(text)).length > 1;
}
