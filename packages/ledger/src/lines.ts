import { type Entry, type Fact, FORMAT_VERSION } from "./entry.ts";

/** Every line starts with this. JSON escapes quotes inside strings, so it occurs nowhere else. */
const OPENING = '{"v":';

export interface Stamp {
  at?: number;
  hook?: string;
}

export function formatLine(fact: Fact, { at = Date.now(), hook }: Stamp): string {
  return `${JSON.stringify({ v: FORMAT_VERSION, at, hook, ...fact })}\n`;
}

export interface ParsedLines {
  entries: Entry[];
  /** Lines that are damaged or of another format version. */
  skipped: number;
  /** The bytes up to the last newline. What follows may still be being written. */
  length: number;
}

export function parseLines(bytes: Buffer): ParsedLines {
  const length = bytes.lastIndexOf("\n") + 1;
  const entries: Entry[] = [];
  let skipped = 0;
  for (const line of bytes.toString("utf8", 0, length).split("\n")) {
    if (line === "") continue;
    // A writer that died mid-line leaves a stump, and the next entry lands right behind it.
    const start = line.lastIndexOf(OPENING);
    const entry = start < 0 ? undefined : parseEntry(line.slice(start));
    if (entry) entries.push(entry);
    if (!entry || start > 0) skipped++;
  }
  return { entries, skipped, length };
}

function parseEntry(text: string): Entry | undefined {
  try {
    const entry = JSON.parse(text) as Entry;
    return entry.v === FORMAT_VERSION && typeof entry.type === "string" && typeof entry.at === "number"
      ? entry
      : undefined;
  } catch {
    return undefined;
  }
}
