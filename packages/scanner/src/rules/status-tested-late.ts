import type { Subject } from "@canarygate/reading";
import { narrow, type Site } from "@canarygate/scripts";
import { type Edit, flowRule, insertAfter, insertBefore, isPlainShell, type Rule, replace } from "../checking/index.ts";

export const statusTestedLate: Rule<{ after: string }> = flowRule({
  title: "A status is read too late",
  help: "`$?` is the status of the very last command. `local`, `echo`, a finished `if` and the end of a pipe all replace it.",
  wrongWhen: "You mean to read the status of the later command.",
  message: ({ after }) =>
    `The status (\`$?\`) is always 0 here, because \`${after}\` masks the failure of the command before it.`,
  fix: ({ after }) =>
    /^\| /.test(after)
      ? "Add `set -o pipefail`, or test the command outside the pipe."
      : "Test the command itself, as in `if ! out=$(command); then`, or save `$?` straight after it.",
  checkGate: (subject) =>
    subject.facts.constantStatuses.map(({ after, previous, site }) => ({
      args: { after },
      at: site,
      experiment: keepStatus(subject, after, previous),
    })),
});

function keepStatus({ facts, files }: Subject, after: string, previous: Site): Edit[] {
  if (after.startsWith("||")) return [replace(previous, "")];
  if (after.startsWith("|")) {
    const script = facts.scripts.findLast(({ unit }) => unit.file === previous.source.file);
    return script && isPlainShell(files, script.interpreter)
      ? [replace(narrow(previous, /\|[^|]*$/), ">&2")]
      : [insertBefore(previous, "set -o pipefail; ")];
  }
  if (after === "if") return [insertBefore(narrow(previous, /fi$/), "else false; ")];
  if (after === "echo" || after === "printf")
    return [insertBefore(previous, "status=$?; "), insertAfter(previous, "; (exit $status)")];
  return [replace(narrow(previous, /^(local|declare|typeset|export|readonly)\s+/), "")];
}
