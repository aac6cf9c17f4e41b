import { type Entry, listSessions, pruneSessions, read, type StoredSession } from "@canarygate/ledger";
import { GuardError } from "../machine/error.ts";
import { guardHome } from "../machine/home.ts";
import type { Machine, Place } from "../machine/options.ts";
import { projectRoot } from "../machine/paths.ts";

export interface SessionSummary extends StoredSession {
  host?: string;
  root?: string;
  entries: number;
  /** How many files were edited. */
  edits: number;
  checks: number;
  refusals: number;
}

export interface SessionList {
  /** The latest first. */
  sessions: SessionSummary[];
  pruned: StoredSession[];
}

/** The files that editing tools wrote, or that a stop found changed. */
export function editedIn(entries: readonly Entry[]): string[] {
  return [...new Set(entries.flatMap((entry) => ("paths" in entry && entry.paths) || []))];
}

function summarise(stored: StoredSession): SessionSummary {
  const { entries } = read(stored.file);
  const { host, root } = entries.findLast((entry) => entry.type === "session") ?? {};
  return {
    ...stored,
    host,
    root,
    entries: entries.length,
    edits: editedIn(entries).length,
    checks: entries.filter(({ type }) => type === "check").length,
    refusals: entries.filter((entry) => entry.type === "stop" && !entry.verdict.allow).length,
  };
}

/** Every recorded session, after removing those that were last written before `pruneBefore`. */
export function guardSessions(options: Machine & { pruneBefore?: number }): SessionList {
  const folder = guardHome(options).sessions;
  const pruned = options.pruneBefore === undefined ? [] : pruneSessions(folder, options.pruneBefore);
  return { sessions: listSessions(folder).map(summarise), pruned };
}

export interface SessionChoice extends Place {
  /** A session's name, or enough of its start. Defaults to the latest in this project. */
  session?: string;
}

export function chooseSession(options: SessionChoice): SessionSummary | undefined {
  const all = listSessions(guardHome(options).sessions);
  const { session: wanted } = options;
  if (wanted === undefined) {
    const root = projectRoot(options.cwd);
    const latest = all.find((stored) => summarise(stored).root === root);
    return latest && summarise(latest);
  }
  const exact = all.filter(({ name }) => name === wanted);
  const [match, ...others] = exact.length > 0 ? exact : all.filter(({ name }) => name.startsWith(wanted));
  if (match && others.length === 0) return summarise(match);
  const reason = match ? `${others.length + 1} sessions start with` : "no session is called";
  throw new GuardError(`${reason} "${wanted}". \`canarygate guard sessions\` lists them.`);
}
