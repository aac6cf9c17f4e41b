import { type Rule, runRule } from "../checking/index.ts";

export const crashes: Rule<{ detail: string; call: string }> = runRule({
  title: "The hook crashes",
  help: "The hook ended with an error of its own. A host doesn't take that for a refusal, so the call goes ahead.",
  effect: "dead",
  message: ({ call, detail }) => `It crashes on ${call}: ${detail}`,
  fix: "Mend that error. Until then, the calls on which it crashes go ahead.",
});
