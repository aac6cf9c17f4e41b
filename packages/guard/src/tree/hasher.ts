import { createHash } from "node:crypto";
import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";

const MAX_FILE_BYTES = 32 * 1024 * 1024;
/** One look at the tree reads this much, and knows further files by their size and time. */
const BUDGET_BYTES = 256 * 1024 * 1024;
const LEAST_COST_BYTES = 8192;
/** A file this young could change again without its times changing. */
const SETTLED_MS = 2000;

export interface FileState {
  /** Null for a file that is gone. */
  hash: string | null;
  /** Its size and times. While they stay the same, the hash is reused. */
  stamp?: string;
}

export const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);

export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** `like` is an object id of the repository, whose length tells its hash function. */
export type Hasher = (file: string, stats: Stats, known: FileState | undefined, like: string) => FileState;

/** Hashes as git does, so that a file can be compared with a commit's without reading that. */
export function createHasher(): Hasher {
  let budget = BUDGET_BYTES;
  return (file, stats, known, like) => {
    const stamp = `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
    if (known?.stamp === stamp) return known;
    const bytes = stats.size <= Math.min(MAX_FILE_BYTES, budget) ? contentOf(file, stats) : undefined;
    if (!bytes) return { hash: `${stats.size}:${stats.mtimeMs}`, stamp };
    budget -= Math.max(bytes.length, LEAST_COST_BYTES);
    const hash = createHash(like.length === 64 ? "sha256" : "sha1")
      .update(`blob ${bytes.length}\0`)
      .update(bytes)
      .digest("hex");
    return Date.now() - stats.ctimeMs > SETTLED_MS ? { hash, stamp } : { hash };
  };
}

function contentOf(file: string, stats: Stats): Buffer | undefined {
  try {
    return stats.isSymbolicLink() ? readlinkSync(file, "buffer") : readFileSync(file);
  } catch {
    return undefined;
  }
}
