import { existsSync } from "node:fs";
import { join } from "node:path";
import { isWithin, pathFrom, realPath, withSlashes } from "@canarygate/files";
import { analyse } from "@canarygate/shell";
import { gitOn, isIgnored } from "../machine/git.ts";
import type { SessionView } from "../session/session.ts";
import { workTreeOf } from "../tree/enter.ts";
import { scopeOf } from "../tree/matters.ts";
import { observe } from "../tree/observe.ts";
import { isGenerated } from "../tree/walk.ts";
import type { ShellCall } from "./find.ts";

/**
 * The tree before a command that may write after its check. If it is the same afterwards, nothing was written. That
 * doesn't follow where two parts write, since one may undo the other: `git stash && npm test && git stash pop`.
 */
export function treeBefore({ command, folder }: ShellCall, session: SessionView): string | undefined {
  const { writes } = analyse(command, { cwd: withSlashes(folder), home: withSlashes(session.options.home) });
  const writers = writes.filter(({ path }) => mayMatter(realPath(path), session)).map((write) => write.command);
  return new Set(writers).size > 1 ? undefined : observe(session).tree;
}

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
