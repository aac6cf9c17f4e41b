import { textAt } from "@canarygate/scripts";
import {
  BRANCH_VARIABLE,
  eachFeed,
  fieldOf,
  flowRule,
  fromStdin,
  hostOf,
  jsonPart,
  meantVariable,
  partInVariable,
  type Rule,
  readsEvent,
  replace,
} from "../checking/index.ts";

export const variableNeverSet: Rule<{ name: string; instead?: string; isProject: boolean }> = flowRule({
  title: "The hook reads a variable that is never set",
  help: "Hosts send the event as JSON on stdin. No variable carries the tool, its input or the prompt.",
  wrongWhen: "You set the variable yourself, in the environment from which you start the agent.",
  message: ({ name }, context) => `${hostOf(context)} never sets \`${name}\`, so it is always empty.`,
  fix({ name, instead, isProject }, { host }) {
    if (name.endsWith("BRANCH")) return "Ask git: `git branch --show-current`.";
    return isProject ? `Use ${host?.projectWord} for the project's folder.` : fromStdin({ instead });
  },
  check: eachFeed("variable", (feed, subject) => {
    const { name, site, blinds } = feed;
    if (BRANCH_VARIABLE.test(name)) {
      const edit = textAt(site).startsWith("$") && replace(site, "$(git branch --show-current)");
      return { args: { name, isProject: false }, certain: blinds(), experiment: [edit] };
    }
    const named = partInVariable(name);
    if (!named || meantVariable(subject, feed) || subject.facts.starts.some(({ unset }) => unset === name))
      return undefined;
    const isProject = named === "project";
    const certain = !isProject && blinds();
    if (!certain && !isProject && readsEvent(subject)) return undefined;
    const from = jsonPart(subject, name) ?? named;
    const args = { name, instead: fieldOf(subject, from, name), isProject };
    return { args, certain, experiment: [{ kind: "variable", name, from }] };
  }),
});
