import { IF_MEANT, type Rule, runRule } from "../checking/index.ts";

export const baselineRuleStopped: Rule<{ rule: string; call: string }> = runRule({
  title: "A proven rule has stopped blocking",
  help: "The baseline records a call that one of this gate's rules refused. The gate now lets that call through, though its other rules may still work.",
  wrongWhen: "You changed or removed the rule on purpose.",
  severity: "error",
  message: ({ rule, call }) =>
    `The rule \`${rule}\` blocked ${call} when the baseline was made, and that call now gets through.`,
  fix: `Undo the change to the rule. ${IF_MEANT}`,
});
