import { isRefusalExit } from "@canarygate/hosts";
import { dependsOnInput, type Refusal, saysRefused } from "@canarygate/reading";
import type { Exit } from "@canarygate/scripts";
import { failedExits, flowRule, hostOf, howToRefuse, meantRefusals, type Rule } from "../checking/index.ts";

/** An error that is thrown, or that has nothing to do with the call, is most often about the hook itself. */
function isObjection({ exit, branch, message }: Refusal & { exit: Exit }): boolean {
  return exit.reaches && !exit.thrown && !isRefusalExit(exit.code) && (dependsOnInput(branch) || saysRefused(message));
}

export const feedbackNotDelivered: Rule<{ exitCode: number }> = flowRule({
  title: "The model never gets the hook's objection",
  help: "After a call, a hook can still tell the model what is wrong. With exit 1 the host takes the hook to have failed, and the model goes on unaware.",
  wrongWhen: "The message is meant for you, and not for the model.",
  effect: "none",
  message: ({ exitCode }, context) =>
    `It objects with exit ${exitCode}, so ${hostOf(context)} doesn't pass its message on to the model.`,
  fix: (_, context) => `To tell the model, ${howToRefuse(context)}.`,
  check: (subject) => {
    if (subject.intent !== "feedback" || meantRefusals(subject).some(({ works }) => works)) return undefined;
    const { exit } = failedExits(subject).find(isObjection) ?? {};
    return exit && { args: { exitCode: exit.code ?? 1 }, at: exit.site };
  },
});
