import { isToolInput, textsOf } from "@canarygate/scripts";
import { type Experiment, fieldOf, flowRule, fromStdin, type Rule } from "../checking/index.ts";

export const inputReadAsText: Rule<{ instead?: string }> = flowRule({
  title: "The tool's input is searched as if it were text",
  help: "`tool_input` is an object. Python's `in` looks at its keys, and JavaScript turns it into `[object Object]`.",
  wrongWhen: "You mean to look for a key with that name.",
  message: (_, { host, event = "" }) =>
    `\`${host?.keys(event).input}\` is an object and not a string, so the text that is looked for is never in it.`,
  fix: fromStdin,
  checkGate(subject) {
    const { tests, keyTests } = subject.facts;
    const searches = [
      ...keyTests.filter(({ patterns }) => textsOf(patterns).some(({ text }) => /\w[ .-]|\.\w/.test(text))),
      ...tests.filter(({ relation, tool }) => relation === "regex" && (tool === "python" || tool === "javascript")),
    ];
    const at = searches.find((test) => test.subject.length > 0 && test.subject.every(isToolInput))?.site;
    const experiment: Experiment[] = [{ kind: "field", path: [subject.keys.input], from: "subject" }];
    return at && { args: { instead: fieldOf(subject, "subject") }, at, experiment };
  },
});
