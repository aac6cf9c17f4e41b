import { join } from "node:path";
import { pathFrom } from "@canarygate/files";
import { shortDigest } from "@canarygate/ledger";
import type { SessionView } from "../session/session.ts";
import { authorship } from "./authorship.ts";
import { loadBaseline } from "./baseline.ts";
import { scopeOf } from "./matters.ts";
import { type Comparison, compare, type Snapshot, takeSnapshot } from "./work-tree.ts";

/** Further repositories below a plain folder are watched only once the agent enters them. */
const MAX_REPOSITORIES = 8;

/** One work tree, with the agent's share of its changes. */
export interface Part extends Comparison {
  edited: string[];
}

/** A file that the agent has changed, and that a check should see. */
export interface ChangedFile {
  /** Relative to the session's root. */
  path: string;
  part: Part;
  /** Tells its present content from any other. */
  content: string;
}

/** All of a session's work trees as they are now. */
export interface Observation {
  /** A fingerprint of `changed`. */
  tree: string;
  changed: ChangedFile[];
  parts: Part[];
  /** The record of how the turn began is `damaged`, or there is `none` at all. */
  baseline?: "damaged" | "none";
}

export const NOTHING_CHANGED: Observation = { tree: fingerprintOf([]), changed: [], parts: [] };

export function observe(session: SessionView): Observation {
  const baseline = loadBaseline(session);
  if (baseline.length > 0) {
    const others = (base: Snapshot) => baseline.filter((other) => other !== base);
    return attribute(
      session,
      baseline.map((base) => compare(base, session, others(base))),
      false,
    );
  }
  const { turnAt, touched } = session.state;
  // With no record at all, as when the guard was installed mid-turn, nothing can be held against the agent.
  const isLost = turnAt !== undefined || touched.length > 0;
  const parts = snapshotAll(session, []).map((now): Comparison => {
    const base = isLost ? { ...now, files: new Map() } : now;
    return { base, files: now.files, different: isLost ? [...now.files.keys()] : [], snapshot: () => now };
  });
  const view = { ...session, state: { ...session.state, turnAt: turnAt ?? Date.now() } };
  return { ...attribute(view, parts, true), baseline: isLost ? "damaged" : "none" };
}

function attribute(session: SessionView, comparisons: Comparison[], mayBeOld: boolean): Observation {
  const isAgents = authorship(session, mayBeOld);
  const parts = comparisons.map((each) => ({
    ...each,
    edited: each.different.filter((path) => isAgents(pathIn(session, each, path))),
  }));
  const changed = parts.flatMap((part) =>
    part.edited
      .filter(scopeOf(part.base.root, session).matters)
      .map((path) => ({ path: pathIn(session, part, path), part, content: `${part.files.get(path)?.hash}` })),
  );
  return { tree: fingerprintOf(changed), changed, parts };
}

export function fingerprintOf(files: readonly ChangedFile[]): string {
  return shortDigest(JSON.stringify(files.map(({ path, content }) => `${content} ${path}`).sort()));
}

/** A path of one work tree, relative to the session's root. */
function pathIn({ root }: SessionView, { base }: Comparison, path: string): string {
  return base.root === root ? path : pathFrom(root, join(base.root, path));
}

export function snapshotAll(session: SessionView, earlier: readonly Snapshot[]): Snapshot[] {
  const take = (root: string) =>
    takeSnapshot(
      root,
      session,
      earlier.find((each) => each.root === root),
    );
  const [main, repositories] = take(session.root);
  const others = new Set([...earlier.slice(1).map(({ root }) => root), ...repositories.slice(0, MAX_REPOSITORIES)]);
  return [main, ...[...others].map((root) => take(root)[0])];
}
