import { narrow } from "@canarygate/scripts";
import { flowRule, meantVariable, type Rule, replace } from "../checking/index.ts";

export const variableMisspelt: Rule<{ name: string; meant: string }> = flowRule({
  title: "A variable's name is misspelt",
  help: "A shell reads a variable that was never set as empty, and names are case-sensitive.",
  wrongWhen: "The variable is set in the environment from which you start the agent.",
  message: ({ name }) => `The variable \`${name}\` is never set, so it is always empty.`,
  fix: ({ meant }) => `Did you mean \`${meant}\`?`,
  checkGate: (subject) =>
    subject.facts.feeds.map((feed) => {
      const { name, site, kind } = feed;
      const meant = kind === "variable" && meantVariable(subject, feed);
      return meant && { args: { name, meant }, at: site, experiment: [replace(narrow(site, name), meant)] };
    }),
});
