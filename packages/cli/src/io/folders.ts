import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";

/** Node's own `recursive` spins for ever where a folder takes no new entries, as a deleted one or `/proc`. */
export function makeFolderFor(file: string): void {
  const folder = dirname(file);
  if (folder === file || existsSync(folder)) return;
  makeFolderFor(folder);
  mkdirSync(folder);
}
