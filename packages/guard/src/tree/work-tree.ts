import { existsSync } from "node:fs";
import { join } from "node:path";
import { GuardFault } from "../faults.ts";
import type { SessionView } from "../session/session.ts";
import { gitOn } from "./git.ts";
import { createHasher, statOf } from "./hasher.ts";
import { scopeOf } from "./matters.ts";
import { differences, type Lens, type Overlay, overlayOf } from "./overlay.ts";
import { lastForeignCommit, type Mark, markNow } from "./own-commits.ts";
import { readStatus, type Status, suspectsSince } from "./status.ts";
import { walk } from "./walk.ts";

/** One work tree's content at one moment. */
export interface Snapshot extends Mark {
  /** Absent outside git, where `files` lists everything. */
  commit?: string;
  files: Overlay;
}

/** A work tree as it is now, against a snapshot of it. */
export interface Comparison {
  base: Snapshot;
  /** What differs from the base's commit now. */
  files: Overlay;
  /** What has been edited since the base. */
  changed: string[];
  /** The present, as the base for another turn. */
  snapshot(): Snapshot;
}

function lensOn(root: string, session: SessionView, known: Overlay = new Map()): Lens {
  return { root, git: gitOn(session.options), scope: scopeOf(root, session), hash: createHasher(), known };
}

/** Also returns the repositories below a folder that is none itself. */
export function takeSnapshot(root: string, session: SessionView, known?: Overlay): [Snapshot, string[]] {
  const lens = lensOn(root, session, known);
  const mark = markNow(root);
  const status = existsSync(join(root, ".git")) ? readStatus(lens.git, root) : undefined;
  if (status) return [{ ...mark, commit: status.head, files: overlayOf(lens, status.suspects) }, []];
  const { suspects, repositories } = walk(root, lens.scope);
  return [{ ...mark, files: overlayOf(lens, suspects) }, repositories];
}

export function compare(base: Snapshot, session: SessionView, others: readonly Mark[]): Comparison {
  const { root, commit } = base;
  const lens = lensOn(root, session, base.files);
  const mark = markNow(root);
  const changesIn = (files: Overlay) => differences(base.files, files).filter(lens.scope.matters);
  if (commit === undefined) {
    const files = overlayOf(lens, walk(root, lens.scope).suspects);
    return { base, files, changed: changesIn(files), snapshot: () => ({ ...mark, files }) };
  }

  const status = readStatus(lens.git, root);
  if (!status) throw new GuardFault(`git status failed in ${root}`);
  const files = overlayOn(commit, lens, status);
  const against = (other: string) => (other === commit ? files : overlayOn(other, lens, status));
  const snapshot = () => ({ ...mark, commit: status.head, files: against(status.head) });
  const foreign = status.head === commit ? commit : lastForeignCommit(lens.git, base, others);
  if (foreign === commit) return { base, files, changed: changesIn(files), snapshot };

  // What came with another's commit is no edit. Nor is an old file that this commit's .gitignore lays bare.
  const own = against(foreign);
  const isOld = (path: string) => (statOf(join(root, path))?.ctimeMs ?? Number.POSITIVE_INFINITY) < base.at;
  return { base, files, changed: changesIn(files).filter((path) => own.has(path) && !isOld(path)), snapshot };
}

function overlayOn(commit: string, lens: Lens, status: Status): Overlay {
  const suspects = suspectsSince(lens.git, lens.root, status, commit);
  if (!suspects) throw new GuardFault(`the commit that this turn began on is gone from ${lens.root}`);
  return overlayOf(lens, suspects);
}
