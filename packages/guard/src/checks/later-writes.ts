import { realPath, withSlashes } from "@canarygate/files";
import { analyse } from "@canarygate/shell";
import type { SessionView } from "../session/session.ts";
import { observe } from "../tree/observe.ts";
import { mayMatter } from "./may-matter.ts";
import type { ShellCall } from "./reading.ts";

/**
 * The tree before a command that may write after its check. If it is the same afterwards, nothing was written. That
 * doesn't follow where two parts write, since one may undo the other: `git stash && npm test && git stash pop`.
 */
export function treeBefore({ command, folder }: ShellCall, session: SessionView): string | undefined {
  const { writes } = analyse(command, { cwd: withSlashes(folder), home: withSlashes(session.options.home) });
  const writers = writes.filter(({ path }) => mayMatter(realPath(path), session)).map((write) => write.command);
  return new Set(writers).size > 1 ? undefined : observe(session).tree;
}
