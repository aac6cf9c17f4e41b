import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { shortDigest } from "@canarygate/ledger";
import type { TestCounts } from "@canarygate/patterns";

const MAX_FILE_BYTES = 32 * 1024 * 1024;
/** One look at the tree reads this much, and knows further files by their size and time. */
const BUDGET_BYTES = 256 * 1024 * 1024;
const LEAST_COST_BYTES = 8192;

export interface FileState {
  /** Null for a file that is gone. */
  hash: string | null;
  /** Its size and times. While they stay the same, the hash is reused. */
  stamp?: string;
  notes?: FileNotes;
  /** All that it holds beyond its commit is the agent's work of earlier turns. */
  own?: true;
}

export interface FileNotes {
  /** Their fingerprints. */
  secrets?: string[];
  tests?: TestCounts;
}

export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export type Hasher = (file: string, stats: Stats, known: FileState | undefined) => FileState;

export function createHasher(): Hasher {
  let budget = BUDGET_BYTES;
  return (file, stats, known) => {
    const stamp = `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
    if (known?.stamp === stamp) return known;
    const bytes = stats.size <= budget ? contentOf(file, stats) : undefined;
    if (!bytes) return { hash: `${stats.size}:${stats.mtimeMs}`, stamp };
    budget -= Math.max(bytes.length, LEAST_COST_BYTES);
    const hash = shortDigest(bytes);
    return hasSettled(stats) ? { hash, stamp } : { hash };
  };
}

/** Within one tick of the file system's clock, a file could change again and keep its times. */
function hasSettled({ ctimeMs }: Stats): boolean {
  return Date.now() - ctimeMs > (ctimeMs % 1000 === 0 ? 2000 : 50);
}

/** Whether a file holds this git object, be it with the line endings that git converts on Windows. */
export function isBlob(file: string, stats: Stats, id: string): boolean {
  const bytes = contentOf(file, stats);
  // Loading node:crypto takes longer than most looks at the tree, and few of them get here.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const matches = (content: Buffer) =>
    createHash(id.length === 64 ? "sha256" : "sha1")
      .update(`blob ${content.length}\0`)
      .update(content)
      .digest("hex") === id;
  if (!bytes) return false;
  if (matches(bytes)) return true;
  return bytes.includes("\r\n") && matches(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1"));
}

function contentOf(file: string, stats: Stats): Buffer | undefined {
  try {
    if (stats.size > MAX_FILE_BYTES) return undefined;
    return stats.isSymbolicLink() ? readlinkSync(file, "buffer") : readFileSync(file);
  } catch {
    return undefined;
  }
}
