import { type Rule, runRule, saying } from "../checking/index.ts";

export const refusesEverything: Rule<{ calls: string[]; reason?: string }> = runRule({
  title: "The hook refuses every call",
  help: "No ordinary call, and none made from the hook's own strings, got past it. The agent can't use the tool at all.",
  wrongWhen:
    "The hook is an allow-list whose allowed calls canarygate could not guess, or it waits for a state that the audit didn't make.",
  effect: "overfire",
  message: ({ calls, reason }) => `It refuses every call that was tried, even ${calls.join(" and ")}.${saying(reason)}`,
  fix: "Check its condition. If it is an allow-list, declare a call that it `allows` in .canarygate.json.",
});
