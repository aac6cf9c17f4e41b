import { dirname, join } from "node:path";
import { fold, listSessions, readLatest } from "@canarygate/ledger";
import type { Span } from "../session/activity.ts";
import type { SessionView } from "../session/session.ts";
import { sessionReducer } from "../session/state.ts";
import { statOf } from "./hasher.ts";

/** A file's times come from a clock that runs behind ours by up to a tick, and some file systems keep whole seconds. */
const tickAt = (time: number) => (time % 1000 === 0 ? 2000 : 25);
/** The longest that a hook takes to record an edit after it was made. */
const REPORTED_MS = 5000;

/**
 * Tells whether a change to a file is the agent's. It is, unless the ledgers show that none of its tools, commands or
 * jobs could have made it, or that another session did. `path` is relative to the session's root.
 */
export function authorship(session: SessionView, mayBeOld: boolean): (path: string) => boolean {
  const { turnAt, touched, spans, running, jobs } = session.state;
  if (turnAt === undefined) return () => true;
  const now = Date.now();
  const times = [...spans, ...[...running, ...jobs].map(({ at }): Span => [at, now])];
  const known = new Set(touched.map(({ path }) => path));
  let othersEdits: Map<string, number> | undefined;

  return (path) => {
    if (known.has(path)) return true;
    const file = join(session.root, path);
    const time = statOf(file)?.ctimeMs;
    // What is deleted has no time, and its folder's is only the latest that it can have gone.
    if (time === undefined) return times.some(([from]) => from <= folderTime(file) + tickAt(folderTime(file)));
    const tick = tickAt(time);
    if (times.some(([from, to]) => from - tick <= time && time <= to + 1)) {
      othersEdits ??= editsOfOtherSessions(session, turnAt);
      const delay = (othersEdits.get(file) ?? 0) - time;
      return delay < -1 || delay > REPORTED_MS;
    }
    // A file keeps its time when its folder is moved or git stops ignoring it, and a time to come says nothing.
    return (time < turnAt || time > now + tick) && !mayBeOld && times.length + known.size > 0;
  };
}

function folderTime(file: string): number {
  const folder = dirname(file);
  return statOf(folder)?.ctimeMs ?? (folder === file ? 0 : folderTime(folder));
}

/** When the editing tools of the other sessions on this machine last wrote each file. */
function editsOfOtherSessions({ ledger }: SessionView, since: number): Map<string, number> {
  const edits = new Map<string, number>();
  for (const { file, updatedAt } of listSessions(dirname(ledger))) {
    if (updatedAt < since - tickAt(updatedAt)) break;
    const recent = file === ledger ? [] : readLatest(file).filter((entry) => entry.type === "edit");
    const root = recent.length > 0 ? fold(file, sessionReducer).state.root : undefined;
    if (root === undefined) continue;
    for (const { paths, at } of recent) for (const path of paths) edits.set(join(root, path), at);
  }
  return edits;
}
