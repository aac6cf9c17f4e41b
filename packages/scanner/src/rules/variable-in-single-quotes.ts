import { textAt, textsOf } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { isGate } from "../checking/flow.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const variableInSingleQuotes: Rule<{ name: string }> = defineRule({
  title: "A variable stands in single quotes",
  help: "A shell expands nothing between single quotes.",
  wrongWhen: "You mean the text with its dollar sign.",
  basis: "flow",
  effect: "dead",
  message: ({ name }) => `In single quotes, \`$${name}\` is literal text and not the variable's value.`,
  fix: () => "Use double quotes.",
  check: (subject) =>
    (isGate(subject) ? subject.facts.tests : []).flatMap((test) =>
      textsOf(test.subject).map(({ site }) => {
        const name = site && /^'\$\{?(\w+)\}?'$/.exec(textAt(site))?.[1];
        if (!name || !subject.facts.eventVariables.has(name)) return undefined;
        return { args: { name }, at: site, certain: false, experiment: [replace(site, `"$${name}"`)] };
      }),
    ),
});
