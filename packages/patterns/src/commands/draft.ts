import type { FileChange } from "../model/change.ts";
import type { Workspace } from "../model/workspace.ts";

/** The workspace as a command's steps so far would leave it. Nothing reaches the disk. */
export class Draft {
  readonly #workspace: Workspace;
  readonly #files = new Map<string, FileChange>();
  /** For each folder, the names that the command creates in it. */
  readonly #created = new Map<string, Set<string>>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  read(path: string): string | undefined {
    return this.#file(path).after;
  }

  /** Undefined text deletes the file. */
  write(path: string, text: string | undefined): void {
    this.#file(path).after = text;
    if (text !== undefined) this.#link(path);
  }

  /** Whether a step has given the file a text, even the one that it had. */
  isWritten(path: string): boolean {
    const slash = path.lastIndexOf("/");
    return this.#created.get(path.slice(0, slash))?.has(path.slice(slash + 1)) ?? false;
  }

  /** Puts the file's first text back, above the new. */
  keepOldText(path: string): void {
    const { before, after } = this.#file(path);
    if (before && after !== undefined && !after.startsWith(before)) this.write(path, `${before}\n${after}`);
  }

  makeFolder(path: string): void {
    if (!this.#created.has(path)) this.#created.set(path, new Set());
    this.#link(path);
  }

  list(path: string): string[] | undefined {
    const existing = this.#workspace.list(path);
    const created = this.#created.get(path);
    return (existing ?? created) && [...new Set([...(existing ?? []), ...(created ?? [])])];
  }

  changes(): FileChange[] {
    return [...this.#files.values()].filter(({ before, after }) => before !== after);
  }

  #file(path: string): FileChange {
    let file = this.#files.get(path);
    if (!file) {
      const text = this.#workspace.read(path);
      file = { path, before: text, after: text };
      this.#files.set(path, file);
    }
    return file;
  }

  #link(path: string): void {
    for (let end = path.length, slash = path.lastIndexOf("/"); slash > 0; slash = path.lastIndexOf("/", end - 1)) {
      const folder = path.slice(0, slash);
      const names = this.#created.get(folder);
      this.#created.set(folder, (names ?? new Set<string>()).add(path.slice(slash + 1, end)));
      if (names) return;
      end = slash;
    }
  }
}
