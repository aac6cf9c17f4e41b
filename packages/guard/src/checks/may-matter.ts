import { existsSync } from "node:fs";
import { join } from "node:path";
import { isWithin, pathFrom } from "@canarygate/files";
import { gitOn, isIgnored } from "../machine/git.ts";
import type { SessionView } from "../session/session.ts";
import { workTreeOf } from "../tree/enter.ts";
import { scopeOf } from "../tree/matters.ts";
import { isGenerated } from "../tree/walk.ts";

/** Whether writing a real path, or anything below it, could change the fingerprint. */
export function mayMatter(path: string, session: SessionView): boolean {
  if (isWithin(path, session.root)) return true;
  const root = workTreeOf(path, session);
  if (root === undefined) return false;
  const route = pathFrom(root, path);
  if (!scopeOf(root, session).matters(route)) return false;
  if (!existsSync(join(root, ".git"))) return !isGenerated(`${route}/`);
  // A pattern such as `dist/` matches only what git can see to be a folder, and this one may be gone.
  const git = gitOn(session.options);
  return route === "" || !(isIgnored(git, root, route) || (!existsSync(path) && isIgnored(git, root, `${route}/`)));
}
