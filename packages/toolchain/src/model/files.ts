import { posix } from "node:path";
import type { ProjectReader } from "./check.ts";

const MAX_FILE_LENGTH = 1024 * 1024;

/** Reads each file once, and takes one of over 1 Mi characters for missing. */
export function cachedReader(files: ProjectReader): Required<ProjectReader> {
  const texts = new Map<string, string | undefined>();
  const read = (path: string) => {
    if (!texts.has(path)) texts.set(path, files.read(path));
    return texts.get(path);
  };
  const lists = new Map<string, string[]>();
  return {
    read: (path) => ((read(path)?.length ?? 0) > MAX_FILE_LENGTH ? undefined : read(path)),
    exists: (path) => files.exists?.(path) ?? (read(path) !== undefined || Boolean(files.list?.(path).length)),
    list(path) {
      if (!lists.has(path)) lists.set(path, files.list?.(path) ?? []);
      return lists.get(path) ?? [];
    },
    isExecutable: (path) => files.isExecutable?.(path) ?? true,
  };
}

export function withSlashes(path: string): string {
  return /^[A-Za-z]:\\/.test(path) ? path.replaceAll("\\", "/") : path;
}

/** The folder and those above it, nearest first. */
export function upwards(folder: string): string[] {
  const parent = posix.dirname(folder);
  return parent === folder || parent === "." ? [folder] : [folder, ...upwards(parent)];
}

export function readFirst(files: ProjectReader, folder: string, names: readonly string[]): string | undefined {
  for (const name of names) {
    const text = files.read(posix.join(folder, name));
    if (text !== undefined) return text;
  }
  return undefined;
}
