import { textAt, textsOf } from "@canarygate/scripts";
import { flowRule, type Rule, replace } from "../checking/index.ts";

export const variableInSingleQuotes: Rule<{ name: string }> = flowRule({
  title: "A variable stands in single quotes",
  help: "A shell expands nothing between single quotes.",
  wrongWhen: "You mean the text with its dollar sign.",
  message: ({ name }) => `In single quotes, \`$${name}\` is literal text and not the variable's value.`,
  fix: "Use double quotes.",
  checkGate: ({ facts }) =>
    textsOf(facts.tests.flatMap((test) => test.subject)).map(({ site: at }) => {
      const name = at && /^'\$\{?(\w+)\}?'$/.exec(textAt(at))?.[1];
      return name && facts.eventVariables.has(name) && { args: { name }, at, experiment: [replace(at, `"$${name}"`)] };
    }),
});
