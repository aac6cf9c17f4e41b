import { isRefusalExit } from "@canarygate/hosts";
import { dependsOnInput } from "@canarygate/reading";
import { textAt } from "@canarygate/scripts";
import {
  failedExits,
  flowRule,
  hostOf,
  howToRefuse,
  insertAfter,
  isGate,
  nothingWorks,
  type Rule,
  replace,
} from "../checking/index.ts";

/** `program` is a check whose own status ends the hook. */
export const exitCodeIgnored: Rule<{ exitCode: number; program?: string }> = flowRule({
  title: "The hook refuses with an exit code that doesn't block",
  help: "To a host, exit 1 means that the hook itself failed, and the action goes ahead.",
  wrongWhen:
    "You mean exit 1 as a warning that lets the call go ahead. A comment at the top that says that the hook only warns settles that.",
  concernsOneRefusal: true,
  message: ({ exitCode, program }, context) =>
    `${program ? `\`${program}\` fails` : "It refuses"} with exit ${exitCode}, which ${hostOf(context)} ignores.`,
  fix: ({ program }, context) => {
    const wanted = context.host?.refusal(context.event ?? "", "")?.exitCode;
    return program && wanted ? `Add \`>&2 || exit ${wanted}\` to it.` : `To refuse, ${howToRefuse(context)}.`;
  },
  // After a call, the same fault is `feedback-not-delivered`.
  check: (subject) =>
    isGate(subject) &&
    failedExits(subject).map(({ exit: { code: exitCode = 0, site: at, program }, reply, branch }) => {
      const certain = nothingWorks(subject);
      if (
        reply.outcome !== "allow" ||
        isRefusalExit(exitCode) ||
        !subject.event ||
        (!certain && !dependsOnInput(branch))
      )
        return undefined;
      const wanted = subject.host.refusal(subject.hook.event, "")?.exitCode;
      if (program) {
        // A package script passes on whatever its own command ends with, so only a run can tell.
        const edit = wanted !== undefined && insertAfter(at, ` >&2 || exit ${wanted}`);
        return { args: { exitCode, program: textAt(at) }, at, mend: [edit] };
      }
      // A variable that also holds other codes must stay, or the hook would refuse everything.
      const isShared = subject.facts.exits.some(
        ({ site, code }) => site.source === at.source && site.start === at.start && code !== exitCode,
      );
      const edit = wanted !== undefined && !isShared && /^[\w.]+$/.test(textAt(at)) && replace(at, `${wanted}`);
      return { args: { exitCode }, at, certain, mend: [edit] };
    }),
});
