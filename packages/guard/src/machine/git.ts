import { join, resolve } from "node:path";
import { disk } from "./disk.ts";
import { GuardFault } from "./faults.ts";
import { gitArguments, gitOptions, processes } from "./git-process.ts";
import type { Machine } from "./options.ts";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Runs git in a folder and returns its output, or undefined if git is missing or says no. */
export type Git = (folder: string, ...args: string[]) => string | undefined;

export function gitOn(machine: Machine, index?: string): Git {
  return (folder, ...args) => runGit(machine, folder, args, { index })?.toString();
}

function runGit(
  machine: Machine,
  folder: string,
  args: string[],
  { input, index }: { input?: string; index?: string },
): Buffer | undefined {
  const { status, stdout, error } = processes().spawnSync("git", gitArguments(folder, args), {
    ...gitOptions(machine, index),
    input,
    stdio: [input === undefined ? "ignore" : "pipe", "pipe", "ignore"],
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code && code !== "ENOENT") throw new GuardFault(`git ${args[0]} failed with ${code}`);
  return status === 0 ? stdout : undefined;
}

export function isIgnored(git: Git, root: string, path: string): boolean {
  return git(root, "check-ignore", "--quiet", "--", path) !== undefined;
}

/** The text of each blob, named by its id or as `commit:path`. Undefined for one that isn't there. */
export function readBlobs(machine: Machine, root: string, names: readonly string[]): Array<string | undefined> {
  if (names.length === 0) return [];
  // A name with a line break would be read as two.
  const input = names.map((name) => `${/[\r\n]/.test(name) ? ":" : name}\n`).join("");
  const output = runGit(machine, root, ["cat-file", "--batch"], { input });
  if (!output) throw new GuardFault(`git cat-file failed in ${root}`);
  let offset = 0;
  return names.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString("latin1", offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    return type === "blob" ? new TextDecoder().decode(output.subarray(start, offset - 1)) : undefined;
  });
}

/** A file of a work tree's own git folder, such as `index`. */
export function gitFile(root: string, name: string): string {
  const link = /^gitdir: (.+)/.exec(disk.read(join(root, ".git")) ?? "")?.[1];
  return join(resolve(root, link?.trim() ?? ".git"), name);
}
