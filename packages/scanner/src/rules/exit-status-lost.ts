import { type Language, type Loss, type LossCause, narrow, textAt, wholeOf } from "@canarygate/scripts";
import {
  failedExits,
  flowRule,
  insertAfter,
  insertBefore,
  nothingWorks,
  type Rule,
  replace,
} from "../checking/index.ts";

/** Only a trace shows what a launcher does with its child's status. */
type Cause = LossCause | "launcher";

const LOSSES: Record<Cause, [what: string, fix: string]> = {
  or: ["is masked by `||`", "Remove the `||` part."],
  sequence: [
    "is lost, because only the last command's status counts",
    "Let it be the last command, or add `|| exit $?` to it.",
  ],
  pipe: [
    "is lost in a pipe, whose status is its last command's",
    "Remove the pipe, or run it under Bash with `set -o pipefail`.",
  ],
  background: ["is lost, because `&` puts the command in the background", "Remove the `&`."],
  subshell: [
    "ends only a subshell (a pipeline, a substitution or parentheses), and is then lost",
    "Add `|| exit $?` after the subshell.",
  ],
  tested: ["is tested by its caller, and then discarded", "Pass it on: make the caller exit with the same code."],
  declaration: [
    "is masked by the declaration, which has a status of its own",
    "Declare the variable first, assign it on a line of its own, and pass the status on.",
  ],
  trap: ["is overridden by an EXIT trap that exits 0", "Remove `exit 0` from the trap."],
  except: ["raises SystemExit, which this `except` swallows", "Catch `Exception` instead."],
  finally: ["is overridden in `finally`", "Don't exit or return in the `finally` block."],
  launcher: ["is lost in the launcher that starts the script here", "Have the launcher exit with its child's status."],
  dropped: ["is returned, and then discarded", "Exit with what the function returns."],
  uncalled: ["is lost, because `main` is never called", "Call `main` at the end of the script."],
  replaced: [
    "is set in `process.exitCode`, which this `process.exit(0)` overrides",
    "Call `process.exit()` with no code.",
  ],
  preempted: [
    "comes too late: this `process.exit` ends the script before the event is read from stdin",
    "Remove this exit, or move it to the end of the callback.",
  ],
};

export const exitStatusLost: Rule<{ cause: Cause; exitCode: number }> = flowRule({
  title: "The refusal never becomes the hook's exit status",
  help: "The host sees only the status of the whole command. Something between the refusal and the host replaces it.",
  wrongWhen: "You drop the status on purpose, to turn a gate into a warning.",
  concernsOneRefusal: true,
  message: ({ cause, exitCode }) => `The refusal's exit ${exitCode} ${LOSSES[cause][0]}.`,
  fix: ({ cause }) => LOSSES[cause][1],
  checkGate: (subject) =>
    failedExits(subject).map(({ exit: { loss, code: exitCode = 2, reaches } }) => {
      if (reaches || !loss) return undefined;
      const { cause, site: at } = loss;
      const experiment = restore(loss, subject.host.refusalExit);
      // A mask may be there on purpose, so taking it away is for the user to decide.
      const repair = cause === "except" || cause === "dropped" ? experiment : [];
      return { args: { cause, exitCode }, at, certain: nothingWorks(subject), experiment, repair };
    }),
});

/** What may stand in the place of the code that loses the status. */
const HARMLESS: Record<string, string> = {
  or: "",
  preempted: "",
  trap: ":",
  finally: "pass",
  replaced: "process.exit()",
};
const CALLS_MAIN: Partial<Record<Language, string>> = {
  shell: "\nmain",
  python: "\nraise SystemExit(main())",
  javascript: "\nmain()",
};

function restore({ cause, site }: Loss, exitCode: number) {
  const passOn = ` || { status=$?; [ $status -ne ${exitCode} ] || exit ${exitCode}; }`;
  switch (cause) {
    case "sequence":
      return [insertBefore(site, passOn)];
    case "subshell":
      // A pipeline needs pipefail as well. Dash has none, and `command` keeps that from ending the script.
      return textAt(site).startsWith("$(")
        ? [insertAfter(site, passOn)]
        : [insertBefore(site, "( command set -o pipefail 2>/dev/null; "), insertAfter(site, `\n)${passOn}`)];
    case "pipe":
      return [replace(narrow(site, /\|(?!\|)[^|]*$/), "")];
    case "background":
      return [replace(narrow({ ...site, end: site.end + 2 }, /&\s*$/), "")];
    case "except":
      return [replace(narrow(site, /except(\s+BaseException)?(?=\s*(:|as))/), "except Exception")];
    case "dropped":
      return site.source.language === "python"
        ? [insertBefore(site, "raise SystemExit("), insertAfter(site, ")")]
        : [insertBefore(site, "process.exitCode = ")];
    case "uncalled":
      return [insertAfter(wholeOf(site.source), CALLS_MAIN[site.source.language] ?? "")];
    default:
      return cause in HARMLESS ? [replace(site, HARMLESS[cause] ?? "")] : [];
  }
}
