import { basename, dirname } from "node:path";
import { searchPath } from "@canarygate/files";
import type { Environment } from "./workspace.ts";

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
