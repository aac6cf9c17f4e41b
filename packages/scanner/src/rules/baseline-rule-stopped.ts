import { defineRule, type Rule } from "../checking/rule.ts";
import { IF_MEANT } from "../checking/words.ts";

export const baselineRuleStopped: Rule<{ rule: string; call: string }> = defineRule({
  title: "A proven rule has stopped blocking",
  help: "The baseline records a call that one of this gate's rules refused. The gate now lets that call through, though its other rules may still work.",
  wrongWhen: "You changed or removed the rule on purpose.",
  basis: "run",
  effect: "none",
  severity: "error",
  message: ({ rule, call }) =>
    `The rule \`${rule}\` blocked ${call} when the baseline was made, and that call now gets through.`,
  fix: () => `Undo the change to the rule. ${IF_MEANT}`,
});
