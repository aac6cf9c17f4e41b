import { type Rule, runRule, saying } from "../checking/index.ts";

export const neverLetsGo: Rule<{ reason?: string }> = runRule({
  title: "The hook never lets the agent stop",
  help: "The hook refuses every stop, including the ones that follow its own refusal, so the agent loops until the host's cap, if it has one.",
  wrongWhen: "The hook lets go once the agent has done something that the audit could not imitate.",
  effect: "overfire",
  message: ({ reason }) =>
    `It refuses every stop, even with stop_hook_active set, so the agent loops.${saying(reason)}`,
  fix: "Exit 0 when `stop_hook_active` is true, or once its condition is met.",
});
