import { type Rule, runRule } from "../checking/index.ts";

export const rewriteEvadesRule: Rule<{ rule: string; call: string; rewritten: string }> = runRule({
  title: "The hook's rewrite takes a call out of a permission rule",
  help: "The host matches permission rules against a call as the hooks have rewritten it. This hook changes a call that a deny or ask rule takes into one that no rule takes, and so switches that rule off.",
  wrongWhen: "The rewrite makes the call harmless, so that the rule no longer needs to take it.",
  message: ({ rule, call, rewritten }) =>
    `It rewrites ${call} as ${rewritten}, which the permission rule \`${rule}\` no longer takes.`,
  fix: "Leave such calls as they are, or add a rule for their rewritten form.",
});
