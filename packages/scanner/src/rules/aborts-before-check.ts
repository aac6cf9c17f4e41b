import { encloses } from "@canarygate/scripts";
import { flowRule, insertAfter, insertBefore, meantRefusals, type Rule } from "../checking/index.ts";

export const abortsBeforeCheck: Rule<{ program: string }> = flowRule({
  title: "`set -e` ends the script before its check",
  help: "Under `set -e`, a command that merely finds nothing ends the script with exit 1, which lets the call through.",
  wrongWhen: "The command always succeeds for the calls that the gate is about.",
  message: ({ program }) =>
    `Under \`set -e\`, the script aborts here whenever \`${program}\` returns 1, and never gets to its refusal.`,
  fix: "Add `|| true` to this command, or `|| status=$?` if its status is to be tested.",
  checkGate: (subject) =>
    subject.facts.aborts.map(({ program, tested, site: at, order, branch }) => {
      const later = meantRefusals(subject).filter((refusal) => refusal.order > order);
      const skipsOne = later.some((refusal) => program.startsWith("((") || encloses(branch, refusal.branch));
      const edit = tested ? insertBefore(at, "set +e; ") : insertAfter(at, " || true");
      return skipsOne && { args: { program }, at, experiment: [edit] };
    }),
});
