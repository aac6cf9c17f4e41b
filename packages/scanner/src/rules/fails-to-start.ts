import { type Rule, runRule } from "../checking/index.ts";

export const failsToStart: Rule<{ detail: string; blocks: boolean }> = runRule({
  title: "The hook fails before it reads the event",
  help: "The hook ends with the same error on every call. Depending on the exit code, the host then lets everything through or blocks everything.",
  effect: "misconfigured",
  message: ({ detail, blocks }) =>
    `It fails on every call, which ${blocks ? "blocks them all" : "lets them all through"}: ${detail}`,
  fix: "Run the command by hand and mend the error that it prints.",
});
