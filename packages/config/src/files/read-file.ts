import { isUtf8 } from "node:buffer";
import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats, statSync } from "node:fs";
import type { World } from "../model/world.ts";

/** Far above any settings file or hook script. A larger file is refused unread. */
const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** `code-page` is for bytes that are no valid UTF-8, as from Windows-1252. Each of those reads as U+FFFD. */
type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "code-page";

export interface TextFile {
  status: "read";
  /** Without its byte order mark. Offsets into a file count from the start of this text. */
  text: string;
  encoding: Encoding;
  bom: boolean;
  executable: boolean;
}

export interface UnreadableFile {
  status: "unreadable";
  why: "directory" | "special" | "too-large" | "denied";
  /** The same, as words that can follow the file's name and a colon. */
  cause: string;
  executable: boolean;
}

export type FileContent = TextFile | UnreadableFile | { status: "missing" };

/** Reads a regular file, with any pending edit in place. It never throws, and never opens a FIFO or a device. */
export function readFile(
  path: string,
  world: Pick<World, "pending"> = {},
  maxBytes: number = MAX_FILE_BYTES,
): FileContent {
  const saved = readSaved(path, maxBytes);
  const { text, executable } = world.pending?.[path] ?? {};
  if (text !== undefined) {
    const base = saved.status === "read" ? saved : ({ encoding: "utf-8", bom: false, executable: false } as const);
    return { ...base, status: "read", text, executable: executable ?? base.executable };
  }
  return saved.status === "missing" || executable === undefined ? saved : { ...saved, executable };
}

function readSaved(path: string, maxBytes: number): FileContent {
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
    const bytes = stats.size === 0 ? new Uint8Array() : readFileSync(descriptor);
    return { status: "read", ...decode(bytes), executable: isExecutable(stats) };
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

function unreadable(why: UnreadableFile["why"], cause: string, stats: Stats | undefined): UnreadableFile {
  return { status: "unreadable", why, cause, executable: isExecutable(stats) };
}

function isExecutable(stats: Stats | undefined): boolean {
  return stats?.isFile() === true && (stats.mode & 0o111) !== 0;
}

function decode(bytes: Uint8Array): Pick<TextFile, "text" | "encoding" | "bom"> {
  const [first, second, third, fourth] = bytes;
  const mark = ((first ?? 0) << 8) | (second ?? 0);
  // With no mark, UTF-16 shows in the zero half of each ASCII character.
  const little = mark === 0xfffe || (Boolean(first && third) && second === 0 && fourth === 0);
  const big = mark === 0xfeff || (Boolean(second && fourth) && first === 0 && third === 0);
  const encoding = little ? "utf-16le" : big ? "utf-16be" : "utf-8";
  const bom = mark === 0xfffe || mark === 0xfeff || (mark === 0xefbb && third === 0xbf);
  const text = new TextDecoder(encoding).decode(bytes);
  return { text, encoding: encoding === "utf-8" && !isUtf8(bytes) ? "code-page" : encoding, bom };
}
