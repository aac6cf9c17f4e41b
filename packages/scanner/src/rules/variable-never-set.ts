import { textAt } from "@canarygate/scripts";
import {
  feedsOf,
  flowRule,
  fromStdin,
  hostOf,
  isBlindedBy,
  isBranchVariable,
  jsonPart,
  meantVariable,
  partInVariable,
  type Rule,
  readsEvent,
  replace,
  whereIs,
} from "../checking/index.ts";

export const variableNeverSet: Rule<{ name: string; instead?: string; isProject: boolean }> = flowRule({
  title: "The hook reads a variable that is never set",
  help: "Hosts send the event as JSON on stdin. No variable carries the tool, its input or the prompt.",
  wrongWhen: "You set the variable yourself, in the environment from which you start the agent.",
  message: ({ name }, context) => `${hostOf(context)} never sets \`${name}\`, so it is always empty.`,
  fix({ name, instead, isProject }, { host }) {
    if (name.endsWith("BRANCH")) return "Ask git: `git branch --show-current`.";
    return isProject ? `Use ${host?.projectWord} for the project's folder.` : fromStdin(instead);
  },
  check: (subject) =>
    feedsOf(subject, "variable").map((feed) => {
      const { name, site: at } = feed;
      const isBlinded = () => isBlindedBy(subject, (input) => input.feed.name === name);
      if (isBranchVariable(name)) {
        const experiment = textAt(at).startsWith("$") ? [replace(at, "$(git branch --show-current)")] : [];
        return { args: { name, isProject: false }, at, certain: isBlinded(), experiment };
      }
      const named = partInVariable(name);
      if (!named || meantVariable(subject, feed) || subject.facts.starts.some(({ unset }) => unset === name))
        return undefined;
      const isProject = named === "project";
      const certain = !isProject && isBlinded();
      if (!certain && !isProject && readsEvent(subject)) return undefined;
      const from = jsonPart(subject, name) ?? named;
      const args = { name, instead: whereIs(subject, from, name)?.path.join("."), isProject };
      return { args, at, certain, experiment: [{ kind: "variable", name, from }] };
    }),
});
