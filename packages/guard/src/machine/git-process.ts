import type { Machine } from "./options.ts";

// How git is started. The hook's first file holds this too, so it is kept small.

const TIMEOUT_MS = 15_000;
/** These would point git at another repository than the one that we ask about. */
const UNSET = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_COMMON_DIR: undefined };

export const STATUS: readonly string[] = [
  "status",
  "--porcelain=v2",
  "-z",
  "--branch",
  "--no-ahead-behind",
  "--no-renames",
  "--untracked-files=all",
];

/** Most events start no process, and this module takes longer to load than they take to answer. */
export const processes = (): typeof import("node:child_process") => process.getBuiltinModule("node:child_process");

/** Taking the index's lock could fail a git command that the agent runs at the same time. */
export function gitArguments(folder: string, args: readonly string[]): string[] {
  return ["--no-optional-locks", "-C", folder, ...args];
}

export function gitOptions(
  { env }: Machine,
  index?: string,
): { env: Machine["env"]; timeout: number; windowsHide: true } {
  return {
    env: { ...env, ...UNSET, GIT_INDEX_FILE: index, NoDefaultCurrentDirectoryInExePath: "1" },
    timeout: TIMEOUT_MS,
    windowsHide: true,
  };
}
