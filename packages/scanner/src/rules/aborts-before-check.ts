import { encloses } from "@canarygate/scripts";
import { insertAfter, insertBefore } from "../checking/edits.ts";
import { isGate, meantRefusals } from "../checking/flow.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const abortsBeforeCheck: Rule<{ program: string }> = defineRule({
  title: "`set -e` ends the script before its check",
  help: "Under `set -e`, a command that merely finds nothing ends the script with exit 1, which lets the call through.",
  wrongWhen: "The command always succeeds for the calls that the gate is about.",
  basis: "flow",
  effect: "dead",
  message: ({ program }) =>
    `Under \`set -e\`, the script aborts here whenever \`${program}\` returns 1, and never gets to its refusal.`,
  fix: () => "Add `|| true` to this command, or `|| status=$?` if its status is to be tested.",
  check: (subject) =>
    (isGate(subject) ? subject.facts.aborts : [])
      .filter((abort) =>
        meantRefusals(subject).some(
          ({ order, branch }) =>
            order > abort.order && (abort.program.startsWith("((") || encloses(abort.branch, branch)),
        ),
      )
      .map(({ program, tested, site }) => ({
        args: { program },
        at: site,
        certain: false,
        experiment: [tested ? insertBefore(site, "set +e; ") : insertAfter(site, " || true")],
      })),
});
