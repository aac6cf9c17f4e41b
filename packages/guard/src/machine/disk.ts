import { existsSync, readdirSync } from "node:fs";
import { readBytes, readText } from "@canarygate/files";
import type { ProjectReader } from "@canarygate/toolchain";

const MAX_TEXT_BYTES = 32 * 1024 * 1024;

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

export const projectFiles: ProjectReader = {
  ...disk,
  list: (path) => disk.list(path) ?? [],
  isExecutable(path) {
    const file = readBytes(path, 0);
    return process.platform === "win32" || (file.status !== "missing" && file.executable);
  },
};
