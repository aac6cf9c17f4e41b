import type { Entry, Fact } from "./entry.ts";
import { formatLine, parseLines, type Stamp } from "./lines.ts";
import { readFrom, writePrivately } from "./private-files.ts";

/** Adds facts in one appending write, which is what keeps concurrent writers apart. Throws if it can't. */
export function append(file: string, facts: readonly Fact[], stamp: Stamp = {}): void {
  writePrivately(file, facts.map((fact) => formatLine(fact, stamp)).join(""), "a");
}

export interface Ledger {
  entries: Entry[];
  /** Lines that are damaged or of another format version. */
  skipped: number;
}

/** Reads a whole ledger. A missing one is empty. */
export function read(file: string): Ledger {
  const { entries, skipped } = parseLines(readFrom(file, 0));
  return { entries, skipped };
}

const LATEST_BYTES = 256 * 1024;

/** The entries near a ledger's end, at a cost that doesn't grow with it. */
export function readLatest(file: string): Entry[] {
  return parseLines(readFrom(file, -LATEST_BYTES)).entries;
}
