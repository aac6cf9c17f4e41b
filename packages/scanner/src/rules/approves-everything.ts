import { type Rule, runRule } from "../checking/index.ts";

export const approvesEverything: Rule<{ call: string }> = runRule({
  title: "The hook approves calls that it knows nothing about",
  help: "An approval from a hook skips the host's permission prompt. This hook approved a made-up call that no list names, so the user is never asked about anything that it doesn't refuse.",
  wrongWhen: "You want no permission prompts for this tool.",
  message: ({ call }) => `It approves every call that it doesn't refuse, even ${call}, so the user is never asked.`,
  fix: "For a call on which the hook has no opinion, print nothing and exit 0.",
});
