import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Script } from "node:vm";
import { replaceFile } from "@canarygate/files";

// The cache file is a header and two copies of V8's code cache. V8 runs those bytes unchecked, so they are used only if
// the copies agree. A checksum would cost more.

const HEADER_BYTES = 4096;
const PIECE_BYTES = 65_536;
/** Several times the size of the guard, and of its compiled code. */
const MAX_BYTES = 4 * 1024 * 1024;
/** Events of one kind differ too, as when they name another test runner. */
const TOP_UP_CHANCE = 1 / 50;

interface Header {
  /** The Node and the file that the code was compiled by and from. */
  origin: string;
  length: number;
  /** The kinds of event that have added their functions. */
  kinds: string[];
}

export interface Compiled extends Header {
  script: Script;
  cacheFile: string;
}

/** Compiles a file with V8's code cache. */
export function compile(file: string, cacheFile: string): Compiled {
  const descriptor = openSync(file, "r");
  const { size, ctimeMs } = fstatSync(descriptor);
  const origin = `${process.version} ${process.execPath} ${file} ${size} ${ctimeMs}`;
  // Fresh memory is slow to touch, so the source and then the cache pass through one buffer.
  const buffer = Buffer.allocUnsafe(MAX_BYTES);
  const source = readNext(descriptor, buffer, 0, size).toString();
  closeSync(descriptor);
  const [cachedData, header] = readCache(cacheFile, origin, buffer) ?? [];
  const script = new Script(source, { filename: file, cachedData });
  return { script, cacheFile, ...(header && !script.cachedDataRejected ? header : { origin, length: 0, kinds: [] }) };
}

function readNext(descriptor: number, buffer: Buffer, at: number, length: number): Buffer {
  return buffer.subarray(at, at + readSync(descriptor, buffer, at, length, null));
}

function readCache(file: string, origin: string, buffer: Buffer): [Buffer, Header] | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    const header: Header = JSON.parse(readNext(descriptor, buffer, 0, HEADER_BYTES).toString());
    if (header.origin !== origin) return undefined;
    const data = readNext(descriptor, buffer, PIECE_BYTES, header.length);
    for (let start = 0; start < header.length; start += PIECE_BYTES) {
      const piece = readNext(descriptor, buffer, 0, PIECE_BYTES);
      if (!piece.equals(data.subarray(start, start + PIECE_BYTES))) return undefined;
    }
    return data.length === header.length ? [data, header] : undefined;
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** V8 compiles a function when it first runs, so the first event of each kind adds what it needed. It never throws. */
export function topUp({ script, cacheFile, origin, length, kinds }: Compiled, kind: string): void {
  const isNew = !kinds.includes(kind);
  if (!isNew && Math.random() >= TOP_UP_CHANCE) return;
  try {
    const data = script.createCachedData();
    const header = Buffer.from(JSON.stringify({ origin, length: data.length, kinds: [...new Set([...kinds, kind])] }));
    if (header.length > HEADER_BYTES || (!isNew && data.length <= length)) return;
    const padding = Buffer.alloc(HEADER_BYTES - header.length, " ");
    replaceFile(cacheFile, Buffer.concat([header, padding, data, data]), { mode: 0o600, folderMode: 0o700 });
  } catch {
    // Without a cache the hook is only slower.
  }
}
