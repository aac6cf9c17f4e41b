import { join } from "node:path";
import { pathFrom } from "@canarygate/files";
import { shortDigest } from "@canarygate/ledger";
import type { SessionView } from "../session/session.ts";
import { loadBaseline, saveBaseline } from "./baseline.ts";
import { type Comparison, compare, type Snapshot, takeSnapshot } from "./work-tree.ts";

/** Further repositories below a plain folder are watched only once the agent enters them. */
const MAX_REPOSITORIES = 8;

/** All of a session's work trees as they are now. */
export interface Observation {
  /** A fingerprint of their content. */
  tree: string;
  /** What has been edited in this turn, relative to the session's root. */
  changed: string[];
  parts: Comparison[];
}

/** With no baseline, as when the guard was installed mid-turn, nothing can be held against the agent. */
export function observe(session: SessionView): Observation {
  const baseline = loadBaseline(session);
  if (baseline.length === 0) return summarise(session, snapshotAll(session, baseline).map(unchanged));
  return summarise(
    session,
    baseline.map((base) =>
      compare(
        base,
        session,
        baseline.filter((other) => other !== base),
      ),
    ),
  );
}

/** Makes the present the baseline. */
export function startTurn(session: SessionView): Observation {
  const snapshots = snapshotAll(session, loadBaseline(session));
  saveBaseline(session, snapshots);
  return summarise(session, snapshots.map(unchanged));
}

/** Adds a work tree to the baseline, as it is before the agent does anything there. */
export function watch(session: SessionView, root: string): void {
  const baseline = loadBaseline(session);
  if (baseline.some((base) => base.root === root)) return;
  saveBaseline(session, [...baseline, takeSnapshot(root, session)[0]]);
}

export function summarise(session: SessionView, parts: Comparison[]): Observation {
  // Merely entering another work tree must not change the fingerprint.
  const content = parts
    .filter(({ changed }, index) => index === 0 || changed.length > 0)
    .map(({ base, files }) => [base.root, base.commit, [...files].map(([path, { hash }]) => `${hash} ${path}`).sort()]);
  const changed = parts.flatMap((part) => part.changed.map((path) => pathIn(session, part, path)));
  return { tree: shortDigest(JSON.stringify(content)), changed, parts };
}

/** A path of one work tree, relative to the session's root. */
export function pathIn({ root }: SessionView, { base }: Comparison, path: string): string {
  return base.root === root ? path : pathFrom(root, join(base.root, path));
}

function snapshotAll(session: SessionView, earlier: readonly Snapshot[]): Snapshot[] {
  const take = (root: string) => takeSnapshot(root, session, earlier.find((each) => each.root === root)?.files);
  const [main, repositories] = take(session.root);
  const others = new Set([...earlier.slice(1).map(({ root }) => root), ...repositories.slice(0, MAX_REPOSITORIES)]);
  return [main, ...[...others].map((root) => take(root)[0])];
}

function unchanged(base: Snapshot): Comparison {
  return { base, files: base.files, changed: [], snapshot: () => base };
}
