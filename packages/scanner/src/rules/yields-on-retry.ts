import { type Rule, runRule } from "../checking/index.ts";

export const yieldsOnRetry: Rule<{ call: string }> = runRule({
  title: "The gate refuses only once",
  help: "The gate refused a call, remembered that, and let the very same call through when it was sent again. An agent that simply tries again gets past it.",
  wrongWhen: "The gate is meant as a reminder, which asks the agent to think once more.",
  message: ({ call }) => `It refuses ${call} only once, and lets the retry through.`,
  fix: "Refuse every time, or ask the user, unless a reminder is all that you want.",
});
