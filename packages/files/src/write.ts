import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export interface ReplaceOptions {
  /** The file's exact mode, whatever the umask. */
  mode?: number;
  /** The mode of any folders that have to be made. */
  folderMode?: number;
  /** Wait until the content is on the disk, so that a power cut can't leave the file empty. */
  flush?: boolean;
}

/** Writes a draft beside the file and renames it, so that a reader sees the old content or the new, never a part. */
export function replaceFile(path: string, content: string | Uint8Array, options: ReplaceOptions = {}): void {
  const { mode, folderMode, flush = false } = options;
  const draft = join(dirname(path), `.${basename(path)}.${Math.random().toString(36).slice(2)}.tmp`);
  mkdirSync(dirname(path), { recursive: true, mode: folderMode });
  try {
    writeFileSync(draft, content, { flag: "wx", flush, mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
