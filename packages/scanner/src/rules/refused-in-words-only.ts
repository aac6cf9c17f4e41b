import { howToRefuse, type Rule, runRule } from "../checking/index.ts";

export const refusedInWordsOnly: Rule<{ call: string }> = runRule({
  title: "The hook says that it refused, but exits 0",
  help: "The hook printed a refusal for a canary and then exited 0. A host reads exit codes and JSON, not words.",
  wrongWhen: "The hook only means to warn, and its message sounds like a refusal.",
  effect: "dead",
  message: ({ call }) => `It says that it refuses ${call}, but exits 0, so the call goes ahead.`,
  fix: (_, context) => `To refuse, ${howToRefuse(context)}, and make sure that nothing after it replaces that status.`,
});
