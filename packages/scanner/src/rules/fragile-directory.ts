import { defineRule, type Rule } from "../checking/rule.ts";
import { type Breakage, broke } from "../checking/words.ts";

export const fragileDirectory: Rule<Breakage> = defineRule({
  title: "The gate breaks when the agent changes directory",
  help: "A hook's working directory can follow the agent's `cd`. A relative path to a script or a list then leads nowhere.",
  wrongWhen: "The agent never changes directory in this project.",
  basis: "run",
  effect: "none",
  message: (args) => `Once the agent has run \`cd\`, ${broke(args)}`,
  fix: (_, { host }) =>
    `Start each relative path with ${host?.projectWord ?? "the project's folder"}, or with the script's own folder.`,
});
