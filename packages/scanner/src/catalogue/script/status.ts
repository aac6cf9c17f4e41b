import type { LossCause } from "@canarygate/scripts";
import type { Catalogue } from "../entry.ts";
import { hostOf } from "../words.ts";
import { howToRefuse } from "./words.ts";

export interface StatusArguments {
  /** `program` is a check whose own status ends the hook. */
  "exit-code-ignored": { exitCode: number; program?: string };
  "exit-status-lost": { cause: LossCause; exitCode: number };
  "status-tested-late": { after: string };
  "variable-set-in-subshell": { name: string };
  "reply-unescaped": { program: string };
  "aborts-before-check": { program: string };
  "never-blocks": { because: "message" | "comment" | "empty" };
  "observer-only": { warnsByExit: boolean };
  "stop-loop-unguarded": Record<string, never>;
  "stop-flag-misread": Record<string, never>;
  "log-folder-missing": { folder: string };
}

const LOSSES: Record<LossCause, [what: string, fix: string]> = {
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
  tested: ["is tested by its caller, and then discarded", "Pass it on: make the caller exit 2 as well."],
  declaration: [
    "is masked by the declaration, which has a status of its own",
    "Declare the variable first, assign it on a line of its own, and pass the status on.",
  ],
  trap: ["is overridden by an EXIT trap that exits 0", "Remove `exit 0` from the trap."],
  except: ["raises SystemExit, which this `except` swallows", "Catch `Exception` instead."],
  finally: ["is overridden in `finally`", "Don't exit or return in the `finally` block."],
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

export const statusCatalogue: Catalogue<StatusArguments> = {
  "exit-code-ignored": {
    title: "The hook refuses with an exit code that doesn't block",
    help: "To a host, exit 1 means that the hook itself failed, and the action goes ahead.",
    severity: "error",
    effect: "dead",
    message: ({ exitCode, program }, context) =>
      `${program ? `\`${program}\` fails` : "It refuses"} with exit ${exitCode}, which ${hostOf(context)} ignores.`,
    fix: ({ program }, context) => (program ? "Add `>&2 || exit 2` to it." : `To refuse, ${howToRefuse(context)}.`),
  },
  "exit-status-lost": {
    title: "The refusal never becomes the hook's exit status",
    help: "The host sees only the status of the whole command. Something between the refusal and the host replaces it.",
    severity: "error",
    effect: "dead",
    message: ({ cause, exitCode }) => `The refusal's exit ${exitCode} ${LOSSES[cause][0]}.`,
    fix: ({ cause }) => LOSSES[cause][1],
  },
  "status-tested-late": {
    title: "A status is read too late",
    help: "`$?` is the status of the very last command. `local`, `echo`, a finished `if` and the end of a pipe all replace it.",
    severity: "error",
    effect: "dead",
    message: ({ after }) =>
      `The status (\`$?\`) is always 0 here, because \`${after}\` masks the failure of the command before it.`,
    fix: ({ after }) =>
      /^\| /.test(after)
        ? "Add `set -o pipefail`, or test the command outside the pipe."
        : "Test the command itself, as in `if ! out=$(command); then`, or save `$?` straight after it.",
  },
  "variable-set-in-subshell": {
    title: "A variable is set in a pipeline",
    help: "A loop at the end of a pipe runs in a subshell, and its variables are gone when it ends.",
    severity: "error",
    effect: "dead",
    message: ({ name }) => `This loop sets \`${name}\` in a pipe's subshell, so the code after it sees the old value.`,
    fix: () => "Feed the loop with `done < <(command)` instead of a pipe.",
  },
  "reply-unescaped": {
    title: "A program's output is pasted into JSON",
    help: "A newline or a quote in the pasted text makes the reply invalid, and the host then ignores the refusal.",
    severity: "error",
    effect: "dead",
    message: ({ program }) =>
      `This JSON is put together by hand, so a newline or a quote in the output of \`${program}\` voids it.`,
    fix: () => "Build the reply with `jq -n --arg`, or write the reason to stderr and exit 2.",
  },
  "aborts-before-check": {
    title: "`set -e` ends the script before its check",
    help: "Under `set -e`, a command that merely finds nothing ends the script with exit 1, which lets the call through.",
    severity: "error",
    effect: "dead",
    message: ({ program }) =>
      `Under \`set -e\`, the script aborts here whenever \`${program}\` returns 1, and never gets to its refusal.`,
    fix: () => "Add `|| true` to this command, or `|| status=$?` if its status is to be tested.",
  },
  "log-folder-missing": {
    title: "A failed write ends the script before its check",
    help: "A redirect into a folder that isn't there fails. Under `set -e` that ends the script, with no refusal.",
    severity: "error",
    effect: "dead",
    message: ({ folder }) =>
      `The folder ${folder} does not exist, so this write fails, and \`set -e\` aborts the script before its check.`,
    fix: () => "Make the folder first with `mkdir -p`, or add `|| true` to the write.",
  },
  "never-blocks": {
    title: "The hook has no blocking branch",
    help: "It stands on an event that can block, and either says that it refuses or does nothing at all. No path through it refuses.",
    severity: "error",
    effect: "dead",
    message: ({ because }) =>
      ({
        message: "It says that it refuses, but goes on to exit 0, so it can never block.",
        comment: "It is described as a gate, but has no blocking branch.",
        empty: "It does nothing, so it can never block.",
      })[because],
    fix: (_, context) => `To refuse, ${howToRefuse(context)}. If it is no longer needed, remove it.`,
  },
  "observer-only": {
    title: "The hook only observes",
    help: "It stands on an event that can block, but never refuses. That is right for a logger or a reminder, and then fails no run.",
    severity: "warning",
    effect: "none",
    message: ({ warnsByExit }) =>
      warnsByExit ? "It never blocks: its exit 1 only shows a warning." : "It only observes, and never blocks.",
    fix: (_, context) => `Nothing, if that is meant. To refuse, ${howToRefuse(context)}.`,
  },
  "stop-loop-unguarded": {
    title: "A stop gate may never let go",
    help: "A refusal to stop makes the agent go on and then stop again. If it can't satisfy the gate, that repeats.",
    severity: "warning",
    effect: "none",
    message: () => "It never reads `stop_hook_active`, so it can keep the agent in a loop.",
    fix: () => "Exit 0 when `stop_hook_active` is true, or count refusals and give up after a few.",
  },
  "stop-flag-misread": {
    title: "A stop gate always thinks that it has refused already",
    help: "Every stop event has `stop_hook_active`. It is false at a turn's first stop, and true only after a refusal.",
    severity: "error",
    effect: "dead",
    message: () => "This test of `stop_hook_active` lets the first stop through, where the field is there but false.",
    fix: () => "Let the stop through only when the field equals `true`.",
  },
};
