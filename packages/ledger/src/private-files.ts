import { closeSync, constants, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { replaceFile } from "@canarygate/files";

const isMissing = (error: unknown) => ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");

/** Writes a file that only its owner can read, making its folders if they are missing. */
export function writePrivately(file: string, text: string, flag: "a" | "w"): void {
  const write = () => writeFileSync(file, text, { flag, mode: 0o600 });
  try {
    write();
  } catch (error) {
    if (!isMissing(error)) throw error;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    write();
  }
}

/** Saves a value so that a reader sees the old one or the new, never a part. */
export function saveJson(file: string, value: unknown): void {
  replaceFile(file, JSON.stringify(value), { mode: 0o600, folderMode: 0o700 });
}

/** What `saveJson` saved, or undefined if the file is missing or damaged. */
export function loadJson<Value>(file: string): Value | undefined {
  try {
    return JSON.parse(readFrom(file, 0).toString()) as Value;
  } catch {
    return undefined;
  }
}

/** A file's bytes from `offset` on, or its last bytes if that is negative. A missing file is empty. */
export function readFrom(file: string, offset: number): Buffer {
  let descriptor: number;
  try {
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    if (isMissing(error)) return Buffer.alloc(0);
    throw error;
  }
  try {
    const { size } = fstatSync(descriptor);
    const start = offset < 0 ? Math.max(0, size + offset) : Math.min(size, offset);
    const bytes = Buffer.allocUnsafe(size - start);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
  } finally {
    closeSync(descriptor);
  }
}
