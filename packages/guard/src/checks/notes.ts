import type { CheckMask } from "@canarygate/toolchain";

/** Why a check that didn't fail is of no use. */
export type Doubt =
  | CheckMask
  | "empty"
  | "aborted"
  | "not-run"
  | "unreported"
  | "elsewhere"
  | "unplaced"
  | "unrelated"
  | "later-write"
  | "overlap";

const RUN_ALONE = "Run it as a command of its own.";
const UNCLEAR = "and the output doesn't show that it passed.";

const EXPLANATIONS: Record<Doubt, string> = {
  pipe: `a pipe hides its exit status, ${UNCLEAR} Run it without the pipe.`,
  or: `\`||\` hides its exit status, ${UNCLEAR} ${RUN_ALONE}`,
  sequence: `the command after it hides its exit status, ${UNCLEAR} Join them with \`&&\`, or run it last.`,
  background: "`&` left it running, so its exit status is never reported. Run it in the foreground.",
  substitution: `a command substitution hides its exit status. ${RUN_ALONE}`,
  negated: `\`!\` inverts its exit status. ${RUN_ALONE}`,
  condition: `a condition consumes its exit status. ${RUN_ALONE}`,
  conditional: `it may not have run at all. ${RUN_ALONE}`,
  unreadable: `the command could not be parsed. ${RUN_ALONE}`,
  script: "the script that runs it hides its exit status. Call the tool directly.",
  empty: "it found nothing to run, or skipped all of it.",
  aborted: "it was stopped before it had run all its tests.",
  "not-run": "it didn't start. A path, a script or the tool itself is missing.",
  unreported: `no exit status was reported for it, ${UNCLEAR}`,
  elsewhere: "it ran outside the work tree that you edited.",
  unplaced: "the folder that it ran in isn't known. Use a literal path with `cd`.",
  unrelated:
    "it can't see the files that you changed. They are in another package or language, outside its paths, or tests that it doesn't compile.",
  "later-write": "the same command changed files after it. Run it again.",
  overlap: "files were edited while it ran. Run it again.",
};

export function doubtNote(name: string, doubt: Doubt, pipefailHelps: boolean): string {
  const hint = pipefailHelps ? " To keep the pipe, put `set -o pipefail;` first." : "";
  return `canarygate: ${name} doesn't count as a passing check, because ${EXPLANATIONS[doubt]}${hint}`;
}

export const backgroundNote = (name: string): string =>
  `canarygate: ${name} is running in the background. It counts once its exit code is reported, if no file has changed by then.`;

export const repeatNote = (name: string): string =>
  `canarygate: ${name} failed the same way as before, and no file has changed in between. Fix the cause before you run it again.`;
