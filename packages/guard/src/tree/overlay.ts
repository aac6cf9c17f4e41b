import { existsSync } from "node:fs";
import { join } from "node:path";
import { findRepository } from "@canarygate/config";
import type { Git } from "../machine/git.ts";
import { recordedPath } from "../machine/recorded-path.ts";
import { type FileState, type Hasher, isBlob, statOf } from "./hasher.ts";
import type { Scope } from "./matters.ts";
import { readStatus, type Suspects, suspectsSince, UNBORN } from "./status.ts";

/** The watched files that differ from a commit. With that commit, it is the whole content of a work tree. */
export type Overlay = Map<string, FileState>;

/** What one look at one work tree needs. */
export interface TreeReader {
  root: string;
  git: Git;
  scope: Scope;
  hash: Hasher;
  /** An earlier overlay, whose hashes may still hold. */
  known: Overlay;
}

/** Goes by the files on disk alone, so staging and committing change nothing. */
export function overlayOf(reader: TreeReader, suspects: Suspects, prefix = ""): Overlay {
  const overlay: Overlay = new Map();
  for (const [name, { object, differs }] of suspects) {
    const path = prefix + name;
    // Most files were already in the earlier overlay, which settles that they are watched and that their names are safe.
    const known = reader.known.get(path);
    if (!known && !reader.scope.watches(path)) continue;
    const key = known ? path : recordedPath(path);
    const file = `${reader.root}/${path}`;
    const stats = statOf(file);
    if (stats?.isDirectory()) {
      for (const [inner, state] of nestedOverlay(reader, path, object ?? UNBORN)) overlay.set(inner, state);
    } else if (!stats?.isFile() && !stats?.isSymbolicLink()) {
      if (object) overlay.set(key, { hash: null });
    } else if (differs || !object || !isBlob(file, stats, object)) {
      overlay.set(key, reader.hash(file, stats, reader.known.get(key)));
    }
  }
  return overlay;
}

/** The files of a submodule or a nested repository count as the project's own. A linked worktree stands alone. */
function nestedOverlay(reader: TreeReader, path: string, commit: string): Overlay {
  const folder = join(reader.root, path);
  const isNested = existsSync(join(folder, ".git")) && findRepository(folder)?.mainCheckout === folder;
  const status = isNested ? readStatus(reader.git, folder) : undefined;
  if (!status) return new Map();
  const suspects = suspectsSince(reader.git, folder, status, commit) ?? status.suspects;
  return overlayOf(reader, suspects, `${path}/`);
}

export function differences(before: Overlay, after: Overlay): string[] {
  const changed = [...after.keys()].filter((path) => before.get(path)?.hash !== after.get(path)?.hash);
  return [...changed, ...[...before.keys()].filter((path) => !after.has(path))].sort();
}
