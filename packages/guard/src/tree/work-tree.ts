import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathFrom } from "@canarygate/files";
import { GuardFault } from "../machine/faults.ts";
import { gitOn } from "../machine/git.ts";
import type { SessionView } from "../session/session.ts";
import { createHasher, statOf } from "./hasher.ts";
import { type HiddenFiles, hiddenFiles } from "./hidden-files.ts";
import { scopeOf } from "./matters.ts";
import { differences, type Overlay, overlayOf, type TreeReader } from "./overlay.ts";
import { lastForeignCommit, type Mark, markNow } from "./own-commits.ts";
import { readStatus, type Status, suspectsSince } from "./status.ts";
import { walk } from "./walk.ts";

/** One work tree's content at one moment. */
export interface Snapshot extends Mark {
  /** Absent outside git, where `files` lists everything. */
  commit?: string;
  files: Overlay;
  hidden?: HiddenFiles;
}

/** A work tree as it is now, against a snapshot of it. */
export interface Comparison {
  base: Snapshot;
  /** What differs from the base's commit now. */
  files: Overlay;
  /** What has been changed since the base, by anyone. */
  different: string[];
  /** It has no git, and too many files to look at them all. */
  isPartial?: boolean;
  /** The present, as the base for another turn. */
  snapshot(): Snapshot;
}

function readerOf(root: string, session: SessionView, known: Overlay = new Map()): TreeReader {
  return { root, git: gitOn(session.options), scope: scopeOf(root, session), hash: createHasher(), known };
}

/** Git's status, with the files that git has been told to pass over. */
function fullStatus(
  { git, root }: TreeReader,
  session: SessionView,
  earlier?: Snapshot,
): (Status & { hidden: HiddenFiles }) | undefined {
  const status = readStatus(git, root, root === session.root ? session.status : undefined);
  if (!status) return undefined;
  const hidden = hiddenFiles(git, root, earlier?.hidden);
  for (const [path, object] of hidden.files) if (!status.suspects.has(path)) status.suspects.set(path, { object });
  return { ...status, hidden };
}

/** Also returns the repositories below a folder that is none itself. */
export function takeSnapshot(root: string, session: SessionView, earlier?: Snapshot): [Snapshot, string[]] {
  const reader = readerOf(root, session, earlier?.files);
  const mark = markNow(root);
  const status = existsSync(join(root, ".git")) ? fullStatus(reader, session, earlier) : undefined;
  if (status)
    return [{ ...mark, commit: status.head, files: overlayOf(reader, status.suspects), hidden: status.hidden }, []];
  const { suspects, repositories } = walk(root, reader.scope);
  return [{ ...mark, files: overlayOf(reader, suspects) }, repositories];
}

export function compare(base: Snapshot, session: SessionView, others: readonly Mark[]): Comparison {
  const { root, commit } = base;
  const reader = readerOf(root, session, base.files);
  const mark = markNow(root);
  const changesIn = (files: Overlay) => differences(base.files, files).filter(reader.scope.watches);
  if (commit === undefined) {
    const { suspects, isPartial } = walk(root, reader.scope);
    if (isPartial) {
      // A new file can push an old one past the walk's limit, and the agent's tools can reach any.
      const touched = session.state.touched.map(({ path }) => pathFrom(root, join(session.root, path)));
      for (const path of [...base.files.keys(), ...touched]) if (!path.startsWith("../")) suspects.set(path, {});
    }
    const files = overlayOf(reader, suspects);
    return { base, files, different: changesIn(files), isPartial, snapshot: () => ({ ...mark, files }) };
  }

  const status = fullStatus(reader, session, base);
  if (!status) throw new GuardFault(`git status failed in ${root}`);
  const files = overlayOn(commit, reader, status);
  const against = (other: string) => (other === commit ? files : overlayOn(other, reader, status));
  const snapshot = () => ({ ...mark, commit: status.head, files: against(status.head), hidden: status.hidden });
  const foreign = status.head === commit ? commit : lastForeignCommit(reader.git, base, others);
  if (foreign === commit) return { base, files, different: changesIn(files), snapshot };

  // What came with another's commit is no edit. Nor is an old file that this commit's .gitignore lays bare.
  const own = against(foreign);
  const isOld = (path: string) => (statOf(join(root, path))?.ctimeMs ?? Number.POSITIVE_INFINITY) < base.at;
  return { base, files, different: changesIn(files).filter((path) => own.has(path) && !isOld(path)), snapshot };
}

function overlayOn(commit: string, reader: TreeReader, status: Status): Overlay {
  const suspects = suspectsSince(reader.git, reader.root, status, commit);
  if (!suspects) throw new GuardFault(`the commit that this turn began on is gone from ${reader.root}`);
  return overlayOf(reader, suspects);
}
