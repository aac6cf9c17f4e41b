import { narrow } from "@canarygate/scripts";
import { meantVariable } from "../checking/absent.ts";
import { replace } from "../checking/edits.ts";
import { isGate } from "../checking/flow.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const variableMisspelt: Rule<{ name: string; meant: string }> = defineRule({
  title: "A variable's name is misspelt",
  help: "A shell reads a variable that was never set as empty, and names are case-sensitive.",
  wrongWhen: "The variable is set in the environment from which you start the agent.",
  basis: "flow",
  effect: "dead",
  message: ({ name }) => `The variable \`${name}\` is never set, so it is always empty.`,
  fix: ({ meant }) => `Did you mean \`${meant}\`?`,
  check: (subject) =>
    (isGate(subject) ? subject.facts.feeds : []).map((feed) => {
      const { name, site, kind } = feed;
      const meant = kind === "variable" ? meantVariable(subject, feed) : undefined;
      return meant
        ? { args: { name, meant }, at: site, certain: false, experiment: [replace(narrow(site, name), meant)] }
        : undefined;
    }),
});
