import { defineRule, type Rule } from "../checking/rule.ts";
import { RUNS_DIFFERENTLY } from "../checking/words.ts";

export const crashes: Rule<{ detail: string; call: string }> = defineRule({
  title: "The hook crashes",
  help: "The hook ended with an error of its own. A host doesn't take that for a refusal, so the call goes ahead.",
  wrongWhen: RUNS_DIFFERENTLY,
  basis: "run",
  effect: "dead",
  message: ({ call, detail }) => `It crashes on ${call}: ${detail}`,
  fix: () => "Mend that error. Until then, the calls on which it crashes go ahead.",
});
