import type { Git } from "../machine/git.ts";
import { STATUS } from "../machine/git-process.ts";

/** Stands for the commit of a branch that has none yet. */
export const UNBORN = "";

/** A path that may differ from a commit. */
export interface Suspect {
  /** Its object in the commit. Absent where the commit lacks the path. */
  object?: string;
  /** Git has already compared the file's content with that. */
  differs?: boolean;
}

export type Suspects = Map<string, Suspect>;

export interface Status {
  head: string;
  suspects: Suspects;
}

const EMPTY_TREE = {
  40: "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
  64: "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321",
};

/** The records of the branch, of a changed file, of an unmerged one and of an untracked one. */
const RECORD = /\0(?:# branch\.oid (\w+)|(?:1 (..) \S+ (\d+) \d+ (\d+) (\w+) \w+|u (?:\S+ ){7}(\w+) \w+|\?) ([^\0]*))/g;

const suspect = (id = "0"): Suspect => (/^0+$/.test(id) ? {} : { object: id });

export function readStatus(
  git: Git,
  root: string,
  output: string | undefined = git(root, ...STATUS),
): Status | undefined {
  if (output === undefined) return undefined;
  const status: Status = { head: UNBORN, suspects: new Map() };
  for (const record of `\0${output}`.matchAll(RECORD)) {
    const { 1: head, 2: change, 3: modeInHead, 4: modeOnDisk, 5: object, 6: ours, 7: path = "" } = record;
    if (head) status.head = head;
    // A file that is staged and then changed again may be back where it began, and a new mode is no new content.
    else if (change === ".M" && modeInHead === modeOnDisk) status.suspects.set(path, { object, differs: true });
    else if (object ?? ours) status.suspects.set(path, suspect(object ?? ours));
    else {
      const untracked = path.endsWith("/") ? path.slice(0, -1) : path;
      if (!status.suspects.has(untracked)) status.suspects.set(untracked, {});
    }
  }
  return status;
}

/** The paths of the work tree that may differ from `commit`, or undefined if git doesn't have that commit. */
export function suspectsSince(
  git: Git,
  root: string,
  { head, suspects }: Status,
  commit: string,
): Suspects | undefined {
  if (commit === head) return suspects;
  const empty = EMPTY_TREE[(head || commit).length === 64 ? 64 : 40];
  const records = git(root, "diff-tree", "-r", "-z", "--no-renames", commit || empty, head || empty)?.split("\0");
  if (!records) return undefined;
  const all = new Map(suspects);
  for (let index = 0; index + 1 < records.length; index += 2) {
    all.set(records[index + 1] as string, suspect(records[index]?.split(" ")[2]));
  }
  return all;
}
