import { type FileChange, findWeakenedTests, mayHoldTests, type WeakenedTest } from "@canarygate/patterns";
import { type GuardFinding, isLoss, type PlacedChange, testFinding } from "../findings/finding.ts";
import { gitOn, isIgnored } from "../machine/git.ts";
import { changesSinceCommit } from "../review/changes.ts";
import type { SessionView } from "../session/session.ts";
import { observe, type Part } from "../tree/observe.ts";

/** Past this many files, a second look would take too long, and the first stands. */
const MAX_FILES = 200;

export function weighWeakening(
  findings: readonly WeakenedTest[],
  changes: readonly PlacedChange[],
  session: SessionView,
): GuardFinding[] {
  const isOurs = ({ path }: WeakenedTest) => {
    const root = changes.find((change) => change.path === path)?.root ?? session.root;
    return !session.policy.ignores(path) && !isIgnored(gitOn(session.options), root, path);
  };
  const kept = findings.slice(0, MAX_FILES).filter(isOurs);
  const mayBeOwn = (finding: WeakenedTest) => isLoss(finding) || finding.rule === "test-gutted";
  const isHarmless = kept.some(mayBeOwn) && !losesOverTurn(changes, session, mayBeOwn);
  return kept.filter((finding) => !mayBeOwn(finding) || !isHarmless).map(testFinding);
}

/**
 * Whether the call loses tests when all the agent's uncommitted work is taken as one change. A move in two steps loses
 * none, and nor does dropping a test that the agent wrote itself, or one whose code it has removed.
 */
function losesOverTurn(
  changes: readonly PlacedChange[],
  session: SessionView,
  counts: (finding: WeakenedTest) => boolean,
): boolean {
  const part = partHolding(changes, session);
  if (!part) return true;
  const own = [...part.base.files].flatMap(([path, state]) => (state.own ? path : []));
  const paths = [...new Set([...part.edited, ...own])];
  if (paths.length === 0 || paths.length > MAX_FILES) return true;
  // The guard keeps no content, so a file that held the user's uncommitted work is taken as it is now.
  const isUsers = (path: string) => part.base.files.has(path) && !own.includes(path);
  const soFar = changesSinceCommit(paths, part, session).map((change) =>
    isUsers(change.path) && change.after !== undefined && mayHoldTests(change.path)
      ? { ...change, before: change.after }
      : change,
  );
  const withCall = [
    ...soFar.filter(({ path }) => !changes.some((change) => change.path === path)),
    ...changes.map((change) => ({
      ...(soFar.find(({ path }) => path === change.path) ?? change),
      after: change.after,
    })),
  ];
  const losses = (all: FileChange[]) =>
    findWeakenedTests(all)
      .filter(counts)
      .map(({ path, rule, count }) => `${rule} ${count} ${path}`);
  const earlier = losses(soFar);
  return losses(withCall).some((loss) => !earlier.includes(loss));
}

function partHolding(changes: readonly PlacedChange[], session: SessionView): Part | undefined {
  try {
    return observe(session).parts.find(({ base }) => changes.every(({ root }) => root === base.root));
  } catch {
    return undefined;
  }
}
