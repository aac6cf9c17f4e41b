import { spawnSync } from "node:child_process";
import { GuardFault } from "../faults.ts";
import type { Machine } from "../options.ts";

const TIMEOUT_MS = 15_000;
const MAX_OUTPUT_BYTES = 128 * 1024 * 1024;
/** These would point git at another repository than the one that we ask about. */
const UNSET = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined, GIT_COMMON_DIR: undefined };

/** Runs git in a folder and returns its output, or undefined if git is missing or says no. */
export type Git = (folder: string, ...args: string[]) => string | undefined;

export function gitOn({ env }: Machine): Git {
  return (folder, ...args) => {
    // Taking the index's lock could fail a git command that the agent runs at the same time.
    const { status, stdout, error } = spawnSync("git", ["--no-optional-locks", "-C", folder, ...args], {
      env: { ...env, ...UNSET, NoDefaultCurrentDirectoryInExePath: "1" },
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
      timeout: TIMEOUT_MS,
      maxBuffer: MAX_OUTPUT_BYTES,
      windowsHide: true,
    });
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code && code !== "ENOENT") throw new GuardFault(`git ${args[0]} failed with ${code}`);
    return status === 0 ? stdout : undefined;
  };
}

export function isIgnored(git: Git, root: string, path: string): boolean {
  return git(root, "check-ignore", "--quiet", "--", path) !== undefined;
}
