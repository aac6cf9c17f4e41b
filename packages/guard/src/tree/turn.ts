import type { SessionView } from "../session/session.ts";
import { loadBaseline, saveBaseline } from "./baseline.ts";
import { withNotes } from "./notes.ts";
import { type Observation, snapshotAll } from "./observe.ts";
import { takeSnapshot } from "./work-tree.ts";

// The moments at which the baseline moves.

/** Makes the present the baseline. */
export function startTurn(session: SessionView): void {
  const earlier = loadBaseline(session);
  const known = (root: string) => earlier.find((each) => each.root === root);
  const snapshots = snapshotAll(session, earlier).map((now) => withNotes(now, known(now.root)));
  saveBaseline(session, snapshots);
}

/** The same at an allowed stop. Another hook may yet refuse it, and then the agent works on with no prompt in between. */
export function endTurn(session: SessionView, { parts }: Observation): void {
  const snapshots = parts.map((part) => withNotes(part.snapshot(), part.base, part.edited));
  saveBaseline(session, snapshots);
}

/** After an interruption, moves what others have changed into the baseline, and leaves the agent's changes open. */
export function resumeTurn(session: SessionView, { parts }: Observation): void {
  const snapshots = parts.map(({ base, files, different, edited }) => {
    const [moved, agents] = [new Map(base.files), new Set(edited)];
    for (const path of different.filter((each) => !agents.has(each))) {
      const state = files.get(path);
      if (state) moved.set(path, state);
      else moved.delete(path);
    }
    return withNotes({ ...base, files: moved }, base);
  });
  saveBaseline(session, snapshots);
}

/** Adds a work tree to the baseline, as it is before the agent does anything there. */
export function watch(session: SessionView, root: string): void {
  const baseline = loadBaseline(session);
  if (baseline.some((base) => base.root === root)) return;
  saveBaseline(session, [...baseline, withNotes(takeSnapshot(root, session)[0], undefined)]);
}
