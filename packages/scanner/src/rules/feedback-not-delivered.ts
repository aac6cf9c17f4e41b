import { isRefusalExit, isStopEvent } from "@canarygate/hosts";
import { dependsOnInput, type Refusal, type Subject, saysRefused } from "@canarygate/reading";
import { type Exit, textAt } from "@canarygate/scripts";
import { quote } from "@canarygate/shell";
import { findChecks } from "@canarygate/toolchain";
import { failedExits, flowRule, hostOf, howToRefuse, isGate, type Rule } from "../checking/index.ts";

/** `program` is the check whose failure ends the hook. */
export const feedbackNotDelivered: Rule<{ exitCode: number; program?: string }> = flowRule({
  title: "The model never gets the hook's objection",
  help: "After a call or at a stop, a hook can tell the model what is wrong, such as that the tests fail. With a status that isn't the one for a refusal, such as exit 1, the host takes the hook to have failed, and the model goes on unaware.",
  wrongWhen: "The message is meant for you, and not for the model.",
  effect: "none",
  concernsObserver: true,
  message: ({ exitCode, program }, context) =>
    `${program ? `When \`${program}\` fails, it ends` : "It objects"} with exit ${exitCode}, so ${hostOf(context)} doesn't pass its message on to the model.`,
  fix: (_, context) => `To tell the model, ${howToRefuse(context)}.`,
  check(subject) {
    const { event, hook, description, refusals } = subject;
    const canTell = (event?.refusal === "feedback" || isStopEvent(event)) && !hook.background;
    if (!canTell || isGate(subject) || description?.as === "advisory" || refusals.some(({ works }) => works))
      return undefined;
    const objection = failedExits(subject).find(isObjection)?.exit;
    const check = objection ? undefined : failingCheck(subject);
    const { code: exitCode = 1, site: at } = objection ?? check?.ending ?? {};
    return at && isIgnored(subject, exitCode) && { args: { exitCode, program: check?.program }, at };
  },
});

/** An error that is thrown, or that has nothing to do with the call, is most often about the hook itself. */
function isObjection({ exit, branch, message }: Refusal & { exit: Exit }): boolean {
  return exit.reaches && !exit.thrown && !isRefusalExit(exit.code) && (dependsOnInput(branch) || saysRefused(message));
}

/** A check whose status becomes the hook's, or is answered at once with a failing exit, as in `npm test || exit 1`. */
function failingCheck(subject: Subject): { program: string; ending: Exit } | undefined {
  const { exits, outputs } = subject.facts;
  // A JSON reply may tell the model, whatever the status.
  if (outputs.some(({ stream, texts }) => stream === "stdout" && texts.some(({ text }) => text.startsWith("{"))))
    return undefined;
  for (const [index, exit] of exits.entries()) {
    const { check, program = [], reaches, loss, branch } = exit;
    const next = exits[index + 1];
    const isAnswered = (loss?.cause === "or" || loss?.cause === "tested") && next?.branch.parent === branch;
    const ending = reaches ? exit : isAnswered && !next?.program ? next : undefined;
    if (check && ending?.reaches && ending.code && subject.applies(branch) && checksSomething(subject, program))
      return { program: textAt(exit.site), ending };
  }
  return undefined;
}

/** Whether a command is a check, unlike an install or a formatter. */
function checksSomething({ session, files }: Subject, words: readonly string[]): boolean {
  const options = { cwd: session.startDir, files: { read: (path: string) => files.text(path) } };
  return findChecks(words.map(quote).join(" "), options).length > 0;
}

function isIgnored({ host, hook }: Subject, exitCode: number): boolean {
  return host.readReply(hook, { exitCode, stdout: "", stderr: "x", timedOut: false }).outcome === "allow";
}
