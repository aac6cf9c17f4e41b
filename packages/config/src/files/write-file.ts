import { chmodSync, lstatSync, readlinkSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { replaceFile } from "@canarygate/files";
import type { PendingFile } from "../model/world.ts";
import { readFile, type TextFile } from "./read-file.ts";

const MAX_LINKS = 40;

/**
 * Saves a change so that readers see the old file or the new, never a part. It keeps the file's mode, encoding and byte
 * order mark, writes through symbolic links, and makes missing folders. A file with hard links is written in place, as
 * replacing it would part it from its other names.
 */
export function writeFile(path: string, change: PendingFile): void {
  const target = followLinks(path);
  const old = readFile(target);
  if (old.status === "unreadable" && change.text !== undefined) throw new Error(`Can't write ${path}: ${old.cause}.`);
  const oldMode = statSync(target, { throwIfNoEntry: false })?.mode;
  if (change.text === undefined) {
    if (oldMode === undefined) throw new Error(`Can't change the mode of ${path}: it doesn't exist.`);
    chmodSync(target, withExecutable(oldMode, change.executable));
    return;
  }

  if (old.status === "read" && old.encoding === "code-page")
    throw new Error(`Can't write ${path} without losing characters: save it as UTF-8 first.`);
  const mode = oldMode === undefined ? undefined : withExecutable(oldMode, change.executable);
  const content = old.status === "read" ? encode(change.text, old) : change.text;
  if (mode !== undefined && statSync(target).nlink > 1) {
    writeFileSync(target, content, { flush: true });
    chmodSync(target, mode);
    return;
  }
  replaceFile(target, content, { mode, flush: true });
  if (mode === undefined && change.executable) chmodSync(target, withExecutable(statSync(target).mode, true));
}

/** Unlike `realpath`, this also follows a link whose target doesn't exist yet. */
function followLinks(path: string): string {
  let target = path;
  for (let links = 0; links < MAX_LINKS; links++) {
    if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) return target;
    target = resolve(realpathSync(dirname(target)), readlinkSync(target));
  }
  throw new Error(`Can't write ${path}: its symbolic links form a loop.`);
}

/** Whoever may read an executable file may run it. */
function withExecutable(mode: number, executable: boolean | undefined): number {
  if (executable === undefined) return mode;
  return executable ? mode | ((mode & 0o444) >> 2) : mode & ~0o111;
}

function encode(text: string, { encoding, bom }: TextFile): Buffer {
  const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
