import { flowRule, type Rule, stopRefusal } from "../checking/index.ts";

export const stopLoopUnguarded: Rule = flowRule({
  title: "A stop gate may never let go",
  help: "A refusal to stop makes the agent go on and then stop again. If it can't satisfy the gate, that repeats.",
  wrongWhen: "The gate counts its refusals in some other way, or the agent can always satisfy it.",
  effect: "none",
  message: "It never reads `stop_hook_active`, so it can keep the agent in a loop.",
  fix: "Exit 0 when `stop_hook_active` is true, or count refusals and give up after a few.",
  check(subject) {
    const at = stopRefusal(subject)?.site;
    return at && !subject.facts.sources.some(({ text }) => /stop_?hook_?active/i.test(text)) && { args: {}, at };
  },
});
