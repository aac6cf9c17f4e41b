import { type Breakage, broke, type Rule, runRule } from "../checking/index.ts";

export const fragileDirectory: Rule<Breakage> = runRule({
  title: "The gate breaks when the agent changes directory",
  help: "A hook's working directory can follow the agent's `cd`. A relative path to a script or a list then leads nowhere.",
  wrongWhen: "The agent never changes directory in this project.",
  message: (args) => `Once the agent has run \`cd\`, ${broke(args)}`,
  fix: (_, { host }) =>
    `Start each relative path with ${host?.projectWord ?? "the project's folder"}, or with the script's own folder.`,
});
