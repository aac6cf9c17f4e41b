import { existsSync, readdirSync } from "node:fs";
import { readBytes, readText } from "@canarygate/files";
import type { ProjectReader } from "@canarygate/toolchain";

export const MAX_TEXT_MIB = 32;
const MAX_TEXT_BYTES = MAX_TEXT_MIB * 1024 * 1024;

/** The disk, as the pure packages want to see it. Nothing here throws. */
export const disk = {
  exists: (path: string): boolean => existsSync(path),
  read: (path: string): string | undefined => readText(path, MAX_TEXT_BYTES),
  /** Undefined for what is no folder. */
  list(path: string): string[] | undefined {
    try {
      return readdirSync(path);
    } catch {
      return undefined;
    }
  },
};

/** Whether a file for which `disk.read` gave nothing is there all the same, and too large or closed to us. */
export function isOutOfReach(path: string): boolean {
  const file = readBytes(path, MAX_TEXT_BYTES);
  return file.status === "unreadable" && (file.why === "too-large" || file.why === "denied");
}

export const projectFiles: ProjectReader = {
  ...disk,
  list: (path) => disk.list(path) ?? [],
  isExecutable(path) {
    const file = readBytes(path, 0);
    return process.platform === "win32" || (file.status !== "missing" && file.executable);
  },
};
