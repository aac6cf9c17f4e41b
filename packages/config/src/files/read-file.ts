import { isUtf8 } from "node:buffer";
import { readBytes, type UnreadableFile } from "@canarygate/files";
import type { World } from "../model/world.ts";

/** `code-page` is for bytes that are no valid UTF-8, as from Windows-1252. Each of those reads as U+FFFD. */
type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "code-page";

/** The hosts differ in which byte order marks they accept, so their rules need to know which one a file has. */
const MARKS = [
  ["efbbbf", "utf-8"],
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
] as const;

export interface TextFile {
  status: "read";
  /** Without its byte order mark. Offsets into a file count from the start of this text. */
  text: string;
  encoding: Encoding;
  bom: boolean;
  executable: boolean;
}

export type FileContent = TextFile | UnreadableFile | { status: "missing" };

/** Reads a regular file, with any pending edit in place. It never throws, and never opens a FIFO or a device. */
export function readFile(path: string, world: Pick<World, "pending"> = {}, maxBytes?: number): FileContent {
  const saved = readSaved(path, maxBytes);
  const { text, executable } = world.pending?.[path] ?? {};
  if (text !== undefined) {
    const base = saved.status === "read" ? saved : ({ encoding: "utf-8", bom: false, executable: false } as const);
    return { ...base, status: "read", text, executable: executable ?? base.executable };
  }
  return saved.status === "missing" || executable === undefined ? saved : { ...saved, executable };
}

function readSaved(path: string, maxBytes: number | undefined): FileContent {
  const file = readBytes(path, maxBytes);
  if (file.status !== "read") return file;
  const { bytes, executable } = file;
  const [mark, named = "utf-8"] = MARKS.find(([hex]) => bytes.toString("hex", 0, 3).startsWith(hex)) ?? [];
  const encoding = named === "utf-8" && !isUtf8(bytes) ? "code-page" : named;
  return { status: "read", text: new TextDecoder(named).decode(bytes), encoding, bom: mark !== undefined, executable };
}
