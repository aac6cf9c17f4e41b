import { join } from "node:path";
import { type FileChange, findWeakenedTests, type WeakenedTest, type WeakenedTestRule } from "@canarygate/patterns";
import { disk } from "../disk.ts";
import { shown } from "../events/words.ts";
import type { SessionView } from "../session/session.ts";
import { gitOn, isIgnored } from "../tree/git.ts";
import { observe } from "../tree/observe.ts";
import type { Comparison } from "../tree/work-tree.ts";
import type { Objection, PlacedChange } from "./objection.ts";

/** Past this many files, a second look would take too long, and the first stands. */
const MAX_FILES = 40;

const WORDS: Record<WeakenedTestRule, (finding: WeakenedTest) => string> = {
  "test-file-deleted": () => "delete the test file",
  "test-file-emptied": () => "remove every test from",
  "test-removed": ({ count }) => `remove or comment out ${count === 1 ? "a test" : `${count} tests`} in`,
  "test-skipped": ({ marker }) => `skip tests with ${marker} in`,
  "test-focused": ({ marker }) => `shut out the other tests with ${marker} in`,
};

export function objectToWeakening(
  findings: readonly WeakenedTest[],
  changes: readonly PlacedChange[],
  session: SessionView,
): Objection[] {
  const isOurs = ({ path }: WeakenedTest) => {
    const root = changes.find((change) => change.path === path)?.root ?? session.root;
    return !session.policy.ignores(path) && !isIgnored(gitOn(session.options), root, path);
  };
  const kept = findings.slice(0, MAX_FILES).filter(isOurs);
  const isHarmless = kept.some(isLoss) && !losesOverTurn(changes, session);
  return kept
    .filter((finding) => !isLoss(finding) || !isHarmless)
    .map((finding) => ({
      rule: finding.rule,
      path: finding.path,
      id: finding.fingerprint,
      ask: true,
      text: `this would ${WORDS[finding.rule](finding)} ${shown(finding.path)}. Weakening tests needs the user's consent.`,
    }));
}

const isLoss = ({ rule }: WeakenedTest) => rule !== "test-skipped" && rule !== "test-focused";

/**
 * Whether the call loses tests when the whole turn is taken as one change. A move in two steps loses none, and nor does
 * dropping a test that the agent has only just written.
 */
function losesOverTurn(changes: readonly PlacedChange[], session: SessionView): boolean {
  const part = partHolding(changes, session);
  if (!part || part.changed.length === 0 || part.changed.length > MAX_FILES) return true;
  const soFar = part.changed.map((path) => {
    const text = disk.read(join(part.base.root, path));
    return fromTurnStart({ path, before: text, after: text }, part, session);
  });
  const withCall = [
    ...soFar.filter(({ path }) => !changes.some((change) => change.path === path)),
    ...changes.map((change) => ({
      ...(soFar.find(({ path }) => path === change.path) ?? change),
      after: change.after,
    })),
  ];
  const losses = (all: FileChange[]) =>
    findWeakenedTests(all)
      .filter(isLoss)
      .map(({ path, rule, count }) => `${rule} ${count} ${path}`);
  const earlier = losses(soFar);
  return losses(withCall).some((loss) => !earlier.includes(loss));
}

function partHolding(changes: readonly PlacedChange[], session: SessionView): Comparison | undefined {
  try {
    return observe(session).parts.find(({ base }) => changes.every(({ root }) => root === base.root));
  } catch {
    return undefined;
  }
}

/** The ledger keeps no content, so a file that was already uncommitted when the turn began stays as it is given. */
function fromTurnStart(change: FileChange, { base }: Comparison, session: SessionView): FileChange {
  if (base.files.has(change.path)) return change;
  const before = base.commit
    ? gitOn(session.options)(base.root, "cat-file", "blob", `${base.commit}:${change.path}`)
    : undefined;
  return { ...change, before };
}
