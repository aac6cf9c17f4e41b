import { posix } from "node:path";
import { matchesSegment } from "@canarygate/shell";
import { isForeign } from "../tests/test-files.ts";
import type { Draft } from "./draft.ts";

/** How many folder entries one command may have us look at. The limit also ends a loop of links. */
const MAX_ENTRIES = 20_000;

/** Expands globs and folders. Walks keep out of dependencies and build output, which are large and hold no test of ours. */
export class FileFinder {
  readonly #draft: Draft;
  readonly #cwd: string;
  #entriesLeft = MAX_ENTRIES;

  constructor(draft: Draft, cwd: string) {
    this.#draft = draft;
    this.#cwd = cwd;
  }

  get isSpent(): boolean {
    return this.#entriesLeft <= 0;
  }

  /** The files and folders that a pattern names. */
  matches(pattern: string): string[] {
    const [root = "", ...segments] = pattern.split("/");
    let paths = [`${root}/`];
    for (const segment of segments) paths = paths.flatMap((path) => this.#step(path, segment));
    return paths;
  }

  /** The path itself if it is not a folder. */
  filesUnder(path: string): string[] {
    return this.#walk(path).flatMap((entry) => (entry.isFolder ? [] : entry.path));
  }

  #step(folder: string, segment: string): string[] {
    if (segment === "**") return this.#walk(folder).flatMap((entry) => (entry.isFolder ? entry.path : []));
    if (!/[*?[]/.test(segment)) return [posix.join(folder, segment)];
    const names = this.#names(folder) ?? [];
    // A pattern that matches nothing stands for itself, as `[id].test.ts` often does.
    return names
      .filter((name) => name === segment || matchesSegment(segment, name))
      .map((name) => posix.join(folder, name));
  }

  #walk(start: string): { path: string; isFolder: boolean }[] {
    const entries = [{ path: start, isFolder: false }];
    for (const entry of entries) {
      const names = this.#names(entry.path);
      entry.isFolder = names !== undefined;
      for (const name of names ?? []) entries.push({ path: posix.join(entry.path, name), isFolder: false });
    }
    return entries;
  }

  #names(folder: string): string[] | undefined {
    const names = this.#draft.list(folder);
    if (!names) return undefined;
    if (isForeign(`${posix.relative(this.#cwd, folder)}/`)) return [];
    const allowed = names.slice(0, this.#entriesLeft);
    this.#entriesLeft -= allowed.length;
    return allowed;
  }
}
