import { dirname, join } from "node:path";
import { fold, listSessions, readLatest } from "@canarygate/ledger";
import { disk } from "../machine/disk.ts";
import type { Span } from "../session/activity.ts";
import type { SessionView } from "../session/session.ts";
import { sessionReducer } from "../session/state.ts";
import { statOf } from "./hasher.ts";

/** A file's times come from a clock that runs behind ours by up to a tick, and some file systems keep whole seconds. */
export const CLOCK_TICK_MS = 25;
const tickAt = (time: number) => (time % 1000 === 0 ? 2000 : CLOCK_TICK_MS);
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
    if (time === undefined) return mayHaveDeleted(dirname(file), times);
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

/** What is deleted has no time. Its folder has that of the last change among its entries, which may be another one. */
function mayHaveDeleted(folder: string, times: readonly Span[]): boolean {
  const time = statOf(folder)?.ctimeMs;
  if (time === undefined) return dirname(folder) !== folder && mayHaveDeleted(dirname(folder), times);
  const tick = tickAt(time);
  const before = times.filter(([from]) => from - tick <= time);
  if (before.length === 0 || before.some(([, to]) => time <= to + 1)) return before.length > 0;
  return (disk.list(folder) ?? []).some((name) => (statOf(join(folder, name))?.ctimeMs ?? 0) >= time - tick);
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
