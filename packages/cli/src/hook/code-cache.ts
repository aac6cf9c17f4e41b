import { readFileSync, statSync } from "node:fs";
import { Script } from "node:vm";
import { replaceFile } from "@canarygate/files";

/** V8 compiles a function when it first runs, so the cache is topped up now and then with what later events needed. */
const TOP_UP_CHANCE = { growing: 1 / 3, settled: 1 / 50 };
const SETTLED_MS = 5 * 60_000;
const WORTHWHILE_GROWTH = 1.01;

export interface Compiled {
  script: Script;
  /** Keeps what has been compiled by now for the next process. It never throws. */
  save(): void;
}

/**
 * Compiles a file with V8's code cache. V8 runs a cache's bytes unchecked, so the cache file holds two
 * copies of them and a stamp of what they were made from, and is used only if all of that agrees. A checksum would cost more.
 */
export function compile(file: string, cacheFile: string): Compiled {
  const { size, ctimeMs } = statSync(file);
  const origin = Buffer.from(`${process.version} ${process.execPath} ${file} ${size} ${ctimeMs}`);
  const cachedData = attempt(() => verified(readFileSync(cacheFile), origin));
  const script = new Script(readFileSync(file, "utf8"), { filename: file, cachedData });
  const known = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
  const save = () => {
    const age = Date.now() - (attempt(() => statSync(cacheFile).mtimeMs) ?? 0);
    if (known > 0 && Math.random() >= TOP_UP_CHANCE[age < SETTLED_MS ? "growing" : "settled"]) return;
    const data = script.createCachedData();
    if (data.length <= known * WORTHWHILE_GROWTH) return;
    attempt(() => replaceFile(cacheFile, Buffer.concat([data, data, origin]), { mode: 0o600, folderMode: 0o700 }));
  };
  return { script, save };
}

function verified(stored: Buffer, origin: Buffer): Buffer | undefined {
  const length = (stored.length - origin.length) / 2;
  const data = stored.subarray(0, length);
  const agrees = stored.subarray(2 * length).equals(origin) && data.equals(stored.subarray(length, 2 * length));
  return length > 0 && agrees ? data : undefined;
}

/** Without a cache the hook is only slower. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
