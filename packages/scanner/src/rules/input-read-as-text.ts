import { isToolInput, textsOf } from "@canarygate/scripts";
import { isGate } from "../checking/flow.ts";
import { whereIs } from "../checking/payload.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { fromStdin } from "../checking/words.ts";
import type { Experiment } from "../model/fault.ts";

export const inputReadAsText: Rule<{ instead?: string }> = defineRule({
  title: "The tool's input is searched as if it were text",
  help: "`tool_input` is an object. Python's `in` looks at its keys, and JavaScript turns it into `[object Object]`.",
  wrongWhen: "You mean to look for a key with that name.",
  basis: "flow",
  effect: "dead",
  message: (_, { host, event = "" }) =>
    `\`${host?.keys(event).input}\` is an object and not a string, so the text that is looked for is never in it.`,
  fix: ({ instead }) => fromStdin(instead),
  check(subject) {
    const { tests, keyTests } = subject.facts;
    const searches = [
      ...keyTests.filter(({ patterns }) => textsOf(patterns).some(({ text }) => /\w[ .-]|\.\w/.test(text))),
      ...tests.filter(({ relation, tool }) => relation === "regex" && (tool === "python" || tool === "javascript")),
    ];
    const at = searches.find((test) => test.subject.length > 0 && test.subject.every(isToolInput))?.site;
    if (!at || !isGate(subject)) return undefined;
    const experiment: Experiment[] = [{ kind: "field", path: [subject.keys.input], from: "subject" }];
    return { args: { instead: whereIs(subject, "subject")?.path.join(".") }, at, certain: false, experiment };
  },
});
