import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import type { Environment } from "./workspace.ts";

export function searchPath(env: Environment): string[] {
  return (env.PATH ?? env.Path ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
}

export function findProgram(name: string, folders: readonly string[]): string | undefined {
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

/** Isolation's own tools come from the system, never from a PATH that a project may have added to. */
export const SYSTEM_FOLDERS: readonly string[] = [
  "/usr/bin",
  "/bin",
  "/usr/sbin",
  "/sbin",
  "/run/current-system/sw/bin",
];

/** The folders that programs on the PATH are installed in, with the libraries beside their `bin`. */
export function toolchainFolders(env: Environment): string[] {
  return searchPath(env).map((folder) => {
    const prefix = dirname(folder);
    const isBinFolder = /^(?:s?bin|\.bin|shims)$/.test(basename(folder));
    return isBinFolder && dirname(dirname(prefix)) !== dirname(prefix) ? prefix : folder;
  });
}

function isProgram(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
