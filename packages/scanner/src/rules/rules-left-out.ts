import { type Rule, runRule } from "../checking/index.ts";

export const rulesLeftOut: Rule<{ count: number }> = runRule({
  title: "Some of a gate's rules were not tried",
  help: "A run tries at most 2,000 patterns of one gate, for at most two minutes, and stops once 100 launches in a row show no rule. The rest are neither proven nor disproven.",
  wrongWhen: "Some of the patterns that it counts are filters or exemptions, and not rules.",
  message: ({ count }) =>
    `${count} of its patterns were not tried, as the search stops at 2,000 patterns, after two minutes, or once 100 launches in a row show no rule.`,
  fix: "Make the hook faster, or declare the calls that matter most as `blocks` in .canarygate.json.",
});
