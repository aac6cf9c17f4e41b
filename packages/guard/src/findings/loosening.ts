import { join } from "node:path";
import { withSlashes } from "@canarygate/files";
import type { CheckKind } from "@canarygate/ledger";
import type { FileChange } from "@canarygate/patterns";
import { loosenedKinds } from "@canarygate/toolchain";
import { projectFiles } from "../machine/disk.ts";
import { shown } from "../machine/shown.ts";
import { type GuardFinding, LOOSENED } from "./finding.ts";

/** A project's settings are the agent's to change, but not so as to silence a check that is failing. */
export function findLoosening(change: FileChange, root: string, failing: readonly CheckKind[]): GuardFinding[] {
  const { path } = change;
  const project = { root: withSlashes(root), files: projectFiles };
  const [kind] = loosenedKinds({ ...change, path: withSlashes(join(root, path)) }, failing, project);
  const advice = "Fix what it reports. Making it pass this way needs the user's consent.";
  const action = `loosen a failing ${kind} check in ${shown(path)}`;
  return kind ? [{ rule: LOOSENED, path, ask: true, action, advice }] : [];
}
