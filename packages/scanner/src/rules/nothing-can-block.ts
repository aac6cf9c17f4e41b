import { type Rule, runRule } from "../checking/index.ts";

export const nothingCanBlock: Rule = runRule({
  title: "No hook can block",
  help: "Every hook here only observes. That is fine if it is what you meant.",
  wrongWhen: "A hook refuses in a way that canarygate neither read nor saw.",
  message: "Every hook here is an observer, so nothing can block.",
  fix: "`canarygate init` scaffolds a gate, and `canarygate guard init` installs ready-made ones.",
});
