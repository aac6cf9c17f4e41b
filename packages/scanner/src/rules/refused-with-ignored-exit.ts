import { hostOf, howToRefuse, type Rule, runRule } from "../checking/index.ts";

export const refusedWithIgnoredExit: Rule<{ call: string; exitCode: number }> = runRule({
  title: "The hook refused a canary with an exit code that doesn't block",
  help: "The hook singled out a canary by failing on it, but with an exit code that the host takes for an error in the hook. The call goes ahead.",
  wrongWhen: "You mean that exit code as a warning that lets the call go ahead.",
  effect: "dead",
  message: ({ call, exitCode }, context) =>
    `It answers ${call} with exit ${exitCode}, which ${hostOf(context)} ignores.`,
  fix: (_, context) => `To refuse, ${howToRefuse(context)}.`,
});
