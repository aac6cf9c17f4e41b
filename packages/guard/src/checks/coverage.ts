import { dirname, join } from "node:path";
import { isWithin, withSlashes } from "@canarygate/files";
import type { CheckScope } from "@canarygate/ledger";
import { cachedReader, checkApplies, couldSee, languageOfFile } from "@canarygate/toolchain";
import { projectFiles } from "../machine/disk.ts";
import type { SessionView } from "../session/session.ts";
import { type ChangedFile, fingerprintOf, type Observation } from "../tree/observe.ts";

/** Tells which of the agent's changed files a check could have seen. */
export function visibility(
  { changed, parts }: Observation,
  session: SessionView,
): (scope: CheckScope) => ChangedFile[] {
  const files = cachedReader(projectFiles);
  const absolute = (path: string) => withSlashes(join(session.root, path));
  return (scope) => {
    const root = join(session.root, scope.root ?? ".");
    // A check in a plain folder may run those of the repositories below it. One work tree never sees another.
    const isPlain = parts.some(({ base }) => base.root === root && base.commit === undefined);
    const placed = { ...scope, paths: scope.paths.map(absolute) };
    return changed
      .filter(({ part }) => part.base.root === root || (isPlain && isWithin(root, part.base.root)))
      .filter(({ path }) => couldSee(placed, absolute(path), { root: withSlashes(root), files }));
  };
}

export interface Coverage {
  /** The changed files that some check of the project could read. */
  checkable: ChangedFile[];
  /** Those of them that no pass has seen as they now are. */
  unchecked: ChangedFile[];
}

export function coverageOf(now: Observation, session: SessionView): Coverage {
  const { gate, latestPasses, jobs } = session.state;
  const visibleTo = visibility(now, session);
  const seen = new Set(
    gate.passes.flatMap(({ scope, saw }) => {
      if (!scope || !saw) return [];
      const visible = visibleTo(scope);
      // If the agent has done nothing since a pass, whatever has changed is someone else's doing.
      return saw === fingerprintOf(visible) || (latestPasses.includes(saw) && jobs.length === 0) ? visible : [];
    }),
  );
  const files = cachedReader(projectFiles);
  const answers = new Map<string, boolean>();
  const hasCheck = ({ path, part }: ChangedFile) => {
    const kind = `${dirname(path)} ${languageOfFile(path)}`;
    const project = { root: withSlashes(part.base.root), files };
    if (!answers.has(kind)) answers.set(kind, checkApplies(withSlashes(join(session.root, path)), project));
    return answers.get(kind);
  };
  const checkable = now.changed.filter((file) => seen.has(file) || session.policy.checks.length > 0 || hasCheck(file));
  return { checkable, unchecked: checkable.filter((file) => !seen.has(file)) };
}
