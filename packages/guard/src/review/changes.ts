import { join } from "node:path";
import type { FileChange } from "@canarygate/patterns";
import { disk } from "../machine/disk.ts";
import { readBlobs } from "../machine/git.ts";
import type { SessionView } from "../session/session.ts";
import type { Part } from "../tree/observe.ts";
import { lastArrival } from "../tree/own-commits.ts";

/** These files as git had them before the agent's edits, and as they are now. Without git, each is new. */
export function changesSinceCommit(paths: readonly string[], { base }: Part, session: SessionView): FileChange[] {
  const commit = base.commit === undefined ? undefined : (lastArrival(base) ?? base.commit);
  const names = commit ? paths.map((path) => `${commit}:${path}`) : [];
  const texts = readBlobs(session.options, base.root, names);
  return paths.map((path, index) => ({ path, before: texts[index], after: disk.read(join(base.root, path)) }));
}
