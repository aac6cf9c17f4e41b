import { withSlashes } from "@canarygate/files";
import { loosenedKinds } from "@canarygate/toolchain";
import { type GuardFinding, looseningFinding, type PlacedChange } from "../findings/finding.ts";
import { projectFiles } from "../machine/disk.ts";
import type { SessionView } from "../session/session.ts";

/** A project's settings are the agent's to change, but not so as to silence a check that is failing. */
export function findLoosening(changes: readonly PlacedChange[], { state, root }: SessionView): GuardFinding[] {
  const failing = [...new Set(state.gate.failing.map(({ kind }) => kind))];
  return changes.flatMap((change) => {
    const project = { root: withSlashes(change.root ?? root), files: projectFiles };
    const [kind] = loosenedKinds({ ...change, path: withSlashes(change.file) }, failing, project);
    return kind ? looseningFinding(change.path, kind) : [];
  });
}
