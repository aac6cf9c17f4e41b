import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Git, gitFile } from "../machine/git.ts";
import { statOf } from "./hasher.ts";

/** The files that `git status` has been told not to look at, with their objects. */
export interface HiddenFiles {
  /** The index's size and time. Listing it costs as much as a status, so that is done only when it has changed. */
  stamp: string;
  files: Array<[path: string, object: string]>;
}

/** Finds the files that are marked `--assume-unchanged` or `--skip-worktree`. */
export function hiddenFiles(git: Git, root: string, known: HiddenFiles | undefined): HiddenFiles {
  const index = statOf(gitFile(root, "index"));
  const stamp = `${index?.size}:${index?.mtimeMs}`;
  if (known?.stamp === stamp) return known;
  const list = (...flags: string[]) => `\0${git(root, "ls-files", "-v", "-z", ...flags) ?? ""}`;
  // Few repositories mark any file, and a list without the objects takes half as long.
  const listing = index && /\0[a-zS] /.test(list()) ? list("--stage") : "";
  const marked = [...listing.matchAll(/\0([a-zS]) \d+ (\w+) \d\t([^\0]*)/g)];
  // A sparse checkout marks all the files that it leaves out.
  const present = marked.filter(([, tag, , path = ""]) => tag === "h" || existsSync(join(root, path)));
  return { stamp, files: present.map(([, , object = "", path = ""]) => [path, object]) };
}
