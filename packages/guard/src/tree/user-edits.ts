import { dirname, join } from "node:path";
import type { SessionView } from "../session/session.ts";
import { saveBaseline } from "./baseline.ts";
import { statOf } from "./hasher.ts";
import { type Observation, pathIn, summarise } from "./observe.ts";
import type { Overlay } from "./overlay.ts";

/**
 * After an interruption, moves the user's edits into the baseline and leaves the agent's open. No hook fires when the
 * user interrupts, so a file is the agent's if one of its tools edited it, or it changed before its last command ended.
 * Returns the fingerprint that the tree would have without the user's edits, if there are any.
 */
export function setAsideUserEdits(session: SessionView, { parts }: Observation): { tree: string; was?: string } {
  const { touched, commandAt = 0 } = session.state;
  const edited = new Set(touched.map(({ path }) => path));
  const split = parts.map((part) => {
    const isAgents = (path: string) =>
      edited.has(pathIn(session, part, path)) || changedAt(join(part.base.root, path)) <= commandAt;
    const changed = part.changed.filter(isAgents);
    const users = part.changed.filter((path) => !isAgents(path));
    return {
      now: { ...part, changed, base: { ...part.base, files: copy(users, part.files, part.base.files) } },
      without: { ...part, changed, files: copy(users, part.base.files, part.files) },
    };
  });
  const now = split.map((each) => each.now);
  const without = split.map((each) => each.without);
  saveBaseline(
    session,
    now.map(({ base }) => base),
  );
  const [{ tree }, { tree: was }] = [summarise(session, now), summarise(session, without)];
  return was === tree ? { tree } : { tree, was };
}

/** A file that is gone left its time on the folder above it. */
function changedAt(file: string): number {
  return statOf(file)?.ctimeMs ?? (dirname(file) === file ? 0 : changedAt(dirname(file)));
}

/** `target`, with `paths` as they are in `source`. */
function copy(paths: readonly string[], source: Overlay, target: Overlay): Overlay {
  const result = new Map(target);
  for (const path of paths) {
    const state = source.get(path);
    if (state) result.set(path, state);
    else result.delete(path);
  }
  return result;
}
