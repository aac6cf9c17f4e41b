import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats, statSync } from "node:fs";

/** Far above any settings file or hook script. */
const MAX_BYTES = 4 * 1024 * 1024;

export interface UnreadableFile {
  status: "unreadable";
  why: "directory" | "special" | "too-large" | "denied";
  /** The same, as words that can follow the file's name and a colon. */
  cause: string;
  executable: boolean;
}

export type FileBytes = { status: "read"; bytes: Buffer; executable: boolean } | UnreadableFile | { status: "missing" };

/** Reads a regular file of at most `maxBytes`. It never throws, and never opens a FIFO or a device. */
export function readBytes(path: string, maxBytes: number = MAX_BYTES): FileBytes {
  let stats: Stats | undefined;
  let descriptor: number | undefined;
  try {
    stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return { status: "missing" };
    if (stats.isFile()) {
      // The path may have become a FIFO since the look above, so don't wait on it, and look again.
      descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      stats = fstatSync(descriptor);
    }
    if (stats.isDirectory()) return unreadable("directory", "it is a folder", stats);
    if (descriptor === undefined || !stats.isFile()) return unreadable("special", "it is not a regular file", stats);
    if (stats.size > maxBytes) return unreadable("too-large", `it is over the limit of ${maxBytes} bytes`, stats);
    // Kernel files claim to be empty, and some of them never end.
    const bytes = stats.size === 0 ? Buffer.alloc(0) : readFileSync(descriptor);
    return { status: "read", bytes, executable: isExecutable(stats) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EACCES" || code === "EPERM") return unreadable("denied", "permission denied", stats);
    if (code === "ELOOP") return unreadable("special", "its symbolic links form a loop", stats);
    if (code === "EIO" || code === "EMFILE") return unreadable("denied", `reading it failed with ${code}`, stats);
    return { status: "missing" };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A UTF-8 file's text without its byte order mark, or undefined if `readBytes` can't read it. */
export function readText(path: string, maxBytes: number = MAX_BYTES): string | undefined {
  const file = readBytes(path, maxBytes);
  return file.status === "read" ? file.bytes.toString().replace(/^\uFEFF/, "") : undefined;
}

function unreadable(why: UnreadableFile["why"], cause: string, stats: Stats | undefined): UnreadableFile {
  return { status: "unreadable", why, cause, executable: isExecutable(stats) };
}

function isExecutable(stats: Stats | undefined): boolean {
  return stats?.isFile() === true && (stats.mode & 0o111) !== 0;
}
