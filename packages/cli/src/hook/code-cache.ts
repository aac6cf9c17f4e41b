import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** V8 compiles a function when it first runs, so a cache is topped up now and then with what later events needed. */
const TOP_UP_CHANCE = 1 / 8;
const WORTHWHILE_GROWTH = 1.02;

export interface CacheSlot {
  folder: string;
  /** Names the source. V8 itself compares only its length. */
  build: string;
  /** Each kind of event has its own cache, which holds only what it runs. */
  kind: string;
}

export interface Compiled {
  script: Script;
  /** Keeps what has been compiled by now for the next process. It never throws. */
  save(): void;
}

export function compile(source: string, filename: string, slot: CacheSlot): Compiled {
  const file = join(slot.folder, `${slot.build}-${process.version}-${process.arch}-${slot.kind}.bin`);
  const cachedData = attempt(() => (existsSync(file) ? readFileSync(file) : undefined));
  const script = new Script(source, { filename, cachedData });
  const known = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
  const save = () => {
    if (known > 0 && Math.random() >= TOP_UP_CHANCE) return;
    const data = script.createCachedData();
    if (data.length > known * WORTHWHILE_GROWTH) attempt(() => store(file, data, slot));
  };
  return { script, save };
}

function store(file: string, data: Buffer, { folder, build }: CacheSlot): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(folder)) if (!name.startsWith(build)) rmSync(join(folder, name), { force: true });
  const draft = `${file}.${process.pid}.tmp`;
  try {
    // V8 trusts a cache's bytes, so they must be on the disk before the file gets its name.
    writeFileSync(draft, data, { mode: 0o600, flush: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Without a cache the hook is only slower. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
