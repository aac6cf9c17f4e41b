import { defineRule, type Rule } from "../checking/rule.ts";

export const nothingCanBlock: Rule = defineRule({
  title: "No hook can block",
  help: "Every hook here only observes. That is fine if it is what you meant.",
  wrongWhen: "A hook refuses in a way that canarygate neither read nor saw.",
  basis: "run",
  effect: "none",
  message: () => "Every hook here is an observer, so nothing can block.",
  fix: () => "`canarygate init` scaffolds a gate, and `canarygate guard init` installs ready-made ones.",
});
