import { type Breakage, broke, type Rule, runRule } from "../checking/index.ts";

export const fragileSpace: Rule<Breakage> = runRule({
  title: "The gate breaks in a folder with a space",
  help: "An unquoted path splits in two when someone clones the project into a folder with a space in its name.",
  wrongWhen: "Nobody keeps the project in a folder with a space in its path.",
  message: (args) => `With a space in the project's path, ${broke(args)}`,
  fix: (_, { host }) => `Quote each path${host ? `, as in ${host.projectWord}/script` : ""}.`,
});
