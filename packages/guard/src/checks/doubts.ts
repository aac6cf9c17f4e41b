import { join } from "node:path";
import { isWithin, pathFrom, realPath } from "@canarygate/files";
import type { FoundCheck } from "@canarygate/toolchain";
import type { SessionView } from "../session/session.ts";
import { workTreeOf } from "../tree/enter.ts";
import type { Observation } from "../tree/observe.ts";
import { mayMatter } from "./may-matter.ts";

/** How a check began, as far as the guard saw it. */
export interface Start {
  at: number;
  tree?: string;
}

/** The work tree that a check ran in, if that is one of this project's and holds the agent's changes. */
export function workTreeOfCheck(
  { folder, scope }: FoundCheck,
  now: Observation,
  session: SessionView,
): string | undefined {
  const places = scope && folder !== undefined ? scope.paths.map(realPath) : [];
  const [root] = places.flatMap((place) => {
    const found = workTreeOf(place, session);
    return found === undefined || /(^|\/)node_modules\//.test(pathFrom(found, place)) ? [] : found;
  });
  if (root === undefined) return undefined;
  return now.changed.length === 0 || now.changed.some(({ part }) => isWithin(root, part.base.root)) ? root : undefined;
}

/** Why a check may not have seen the files as they are now. */
export function timeDoubt(
  check: FoundCheck,
  start: Start | undefined,
  now: Observation,
  session: SessionView,
): "later-write" | "overlap" | undefined {
  if (start?.tree === now.tree) return undefined;
  if (check.laterWrites.some((path) => mayMatter(realPath(path), session))) return "later-write";
  const during = session.state.touched.filter(({ at }) => start?.at && at > start.at);
  return during.some(({ path }) => mayMatter(join(session.root, path), session)) ? "overlap" : undefined;
}
