import { type Rule, runRule } from "../checking/index.ts";

export const dependencyMissing: Rule<{ detail: string }> = runRule({
  title: "The hook needs something that isn't installed",
  help: "A program or package that the hook needs is missing on this machine.",
  wrongWhen: "The agent starts in an environment that has it, such as an activated virtual environment.",
  effect: "misconfigured",
  message: ({ detail }) => `It needs something that is missing here: ${detail}`,
  fix: "Install it, or rewrite the hook without it.",
});
