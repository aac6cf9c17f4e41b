import { rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { namesIn } from "@canarygate/files";
import { shortDigest } from "./digest.ts";

const EXTENSION = ".jsonl";
/** Lower case only, since some file systems fold case, and none of the names that Windows reserves. */
const SAFE_NAME = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,99}$/;

/** The ledger of a session. Whatever the id holds, the file is its own and lies directly in `folder`. */
export function sessionFile(folder: string, id: string): string {
  const name = SAFE_NAME.test(id) ? id : `${id.slice(0, 40).replace(/[^a-zA-Z0-9]/g, "_")}~${shortDigest(id)}`;
  return join(folder, name + EXTENSION);
}

/** A place for working data that is removed with the ledger. */
export function companionFile(ledger: string, name: string): string {
  return join(dirname(ledger), `${basename(ledger, EXTENSION)}.${name}.json`);
}

export interface StoredSession {
  /** The session's id, unless that was unfit for a file name. */
  name: string;
  file: string;
  bytes: number;
  /** Milliseconds since 1970. */
  updatedAt: number;
}

/** The sessions in a folder, the latest first. */
export function listSessions(folder: string): StoredSession[] {
  return namesIn(folder)
    .filter((name) => name.endsWith(EXTENSION))
    .flatMap((name) => {
      const file = join(folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats?.isFile()) return [];
      return [{ name: basename(name, EXTENSION), file, bytes: stats.size, updatedAt: Math.floor(stats.mtimeMs) }];
    })
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Removes the sessions that were last written before `time`, with their companions, and returns them. */
export function pruneSessions(folder: string, time: number): StoredSession[] {
  const old = listSessions(folder).filter((session) => session.updatedAt < time);
  const names = new Set(old.map((session) => session.name));
  for (const file of namesIn(folder)) {
    if (names.has(file.slice(0, file.indexOf(".")))) rmSync(join(folder, file), { force: true });
  }
  return old;
}
