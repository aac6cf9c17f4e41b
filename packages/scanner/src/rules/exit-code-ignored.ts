import { isRefusalExit } from "@canarygate/hosts";
import { saysRefused } from "@canarygate/reading";
import { textAt } from "@canarygate/scripts";
import { insertAfter, replace } from "../checking/edits.ts";
import { failedExits, nothingWorks } from "../checking/flow.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { hostOf, howToRefuse } from "../checking/words.ts";

/** `program` is a check whose own status ends the hook. */
export const exitCodeIgnored: Rule<{ exitCode: number; program?: string }> = defineRule({
  title: "The hook refuses with an exit code that doesn't block",
  help: "To a host, exit 1 means that the hook itself failed, and the action goes ahead.",
  wrongWhen:
    "You mean exit 1 as a warning that lets the call go ahead. A comment at the top that says that the hook only warns settles that.",
  basis: "flow",
  effect: "dead",
  message: ({ exitCode, program }, context) =>
    `${program ? `\`${program}\` fails` : "It refuses"} with exit ${exitCode}, which ${hostOf(context)} ignores.`,
  fix: ({ program }, context) => {
    const wanted = context.host?.refusal(context.event ?? "", "")?.exitCode;
    return program && wanted ? `Add \`>&2 || exit ${wanted}\` to it.` : `To refuse, ${howToRefuse(context)}.`;
  },
  check: (subject) =>
    failedExits(subject).map(({ exit: { code: exitCode = 0, site: at, program }, reply, message }) => {
      const certain = nothingWorks(subject);
      if (reply.outcome !== "allow" || isRefusalExit(exitCode) || !subject.event || (!certain && !saysRefused(message)))
        return undefined;
      const wanted = subject.host.refusal(subject.hook.event, "")?.exitCode;
      // A package script passes on whatever its own command ends with, so only a run can tell.
      if (program)
        return {
          args: { exitCode, program: textAt(at) },
          at,
          certain: false,
          mend: wanted ? [insertAfter(at, ` >&2 || exit ${wanted}`)] : [],
        };
      return {
        args: { exitCode },
        at,
        // Without words of refusal, the exit may be meant as a warning.
        certain: certain && (saysRefused(message) || subject.description?.as === "gate"),
        mend: wanted && /^[\w.]+$/.test(textAt(at)) ? [replace(at, `${wanted}`)] : [],
      };
    }),
});
