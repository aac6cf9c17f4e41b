import { existsSync } from "node:fs";
import { join } from "node:path";
import type { CheckKind } from "@canarygate/ledger";
import {
  countTests,
  type FileChange,
  findSecrets,
  findWeakenedTests,
  mayHoldTests,
  type TestCounts,
} from "@canarygate/patterns";
import { EXPOSED, type GuardFinding, isLoss, secretFinding, testFinding } from "../findings/finding.ts";
import { disk, isOutOfReach } from "../machine/disk.ts";
import { readEnvFiles } from "../machine/env-files.ts";
import { gitFile } from "../machine/git.ts";
import type { SessionView } from "../session/session.ts";
import { CLOCK_TICK_MS } from "../tree/authorship.ts";
import { statOf } from "../tree/hasher.ts";
import type { Part } from "../tree/observe.ts";
import { changesSinceCommit } from "./changes.ts";

export const MAX_REVIEWED = 2000;

export interface PartReview {
  findings: GuardFinding[];
  /** The changed files that are too large to be searched, or can't be read. */
  unread: string[];
  /** Those whose secrets or tests can't be compared, since no notes were taken of them when the turn began. */
  unnoted: string[];
}

/** The secrets, weakened tests and loosened checks in what the agent has changed, by whatever means it did so. */
export async function reviewPart(part: Part, session: SessionView): Promise<PartReview> {
  const { root, files: atStart } = part.base;
  if (part.edited.every(wasScreened(part, session))) return { findings: [], unread: [], unnoted: [] };
  // Until a merge is committed, the other branch's changes look like edits.
  const isMerging = existsSync(gitFile(root, "MERGE_HEAD"));
  const isTouched = (path: string) => session.state.touched.some((each) => each.at > 0 && each.path.endsWith(path));
  const files = part.edited
    .filter((path) => !isMerging || isTouched(path))
    .slice(0, MAX_REVIEWED)
    .map((path) => ({ path, after: disk.read(join(root, path)) }));
  // A file that can't be read would otherwise be taken for a deleted one.
  const unread = files.flatMap(({ path, after }) =>
    after === undefined && isOutOfReach(join(root, path)) ? path : [],
  );
  const present = files.filter(({ path }) => !unread.includes(path));
  const paths = present.map(({ path }) => path);
  const envFile = readEnvFiles(root, paths);
  const hasFailed = Object.keys(session.state.failedAt).length > 0;
  if (!hasFailed && !paths.some(mayHoldTests) && findSecrets(present, envFile).length === 0)
    return { findings: [], unread, unnoted: [] };

  const changes = changesSinceCommit(paths, part, session);
  // A file that had uncommitted changes when the turn began can be judged only by the notes taken then.
  const isKnown = ({ path }: { path: string }) => {
    const state = atStart.get(path);
    return !state || state.hash === null || state.notes !== undefined;
  };
  const oldSecrets = new Set([...atStart.values()].flatMap(({ notes }) => notes?.secrets ?? []));
  const secrets = findSecrets(changes, envFile).filter(({ fingerprint }) => !oldSecrets.has(fingerprint));
  const found = [
    ...secrets
      .filter(isKnown)
      // Without git there is nothing to ignore an env file, and nothing to commit it.
      .filter(({ path }) => part.base.commit !== undefined || !/(^|\/)\.env[^/]*$/.test(path))
      .map((secret) => secretFinding(secret)),
    ...weakenedTests(changes, part).filter(isKnown),
    ...(hasFailed ? await loosenedChecks(changes, part, session) : []),
  ];
  return {
    findings: found.filter((finding) => !session.policy.allows(finding) && !hasConsent(finding, session)),
    unread,
    unnoted: paths.filter(
      (path) => !isKnown({ path }) && (mayHoldTests(path) || secrets.some((each) => each.path === path)),
    ),
  };
}

/** What an editing tool wrote before any command of the turn began was searched when it was written. */
function wasScreened({ base }: Part, { root, state }: SessionView): (path: string) => boolean {
  const { spans, running, jobs, touched } = state;
  const firstCommand = Math.min(...spans.map(([from]) => from), ...[...running, ...jobs].map(({ at }) => at));
  const edited = new Set(touched.filter(({ at }) => at > 0 && at < firstCommand).map(({ path }) => join(root, path)));
  return (path) => {
    const file = join(base.root, path);
    return edited.has(file) && (statOf(file)?.ctimeMs ?? firstCommand) < firstCommand - CLOCK_TICK_MS;
  };
}

function weakenedTests(changes: readonly FileChange[], { base }: Part): GuardFinding[] {
  const countsNow = (path: string) => countTests(path, changes.find((each) => each.path === path)?.after ?? "");
  const sinceCommit = findWeakenedTests(changes).filter(
    ({ rule, path }) => !base.files.has(path) || isWorse(rule, base.files.get(path)?.notes?.tests, countsNow(path)),
  );
  // Git never had the user's new test files, so only their number of cases shows that they are gone.
  const uncommitted = changes.flatMap(({ path, before, after }) => {
    const { own, notes } = base.files.get(path) ?? {};
    const count = before === undefined && after === undefined && !own ? (notes?.tests?.cases ?? 0) : 0;
    return count > 0 ? { rule: "test-file-deleted" as const, path, line: 1, count } : [];
  });
  const hasMoved = ({ count }: { count: number }) =>
    changes.some(
      ({ path, before }) => before === undefined && !base.files.has(path) && (countsNow(path)?.cases ?? 0) >= count,
    );
  return [...sinceCommit, ...uncommitted.filter((each) => !hasMoved(each))].map(testFinding);
}

function isWorse(rule: string, was: TestCounts | undefined, is: TestCounts | undefined): boolean {
  const growth = (key: keyof TestCounts) => (is?.[key] ?? 0) - (was?.[key] ?? 0);
  if (isLoss({ rule })) return growth("cases") < 0;
  return rule === "test-gutted" ? growth("assertions") < 0 : growth("markers") > 0;
}

async function loosenedChecks(changes: readonly FileChange[], { base }: Part, { state }: SessionView) {
  const { findLoosening } = await import("../findings/loosening.ts");
  return changes.flatMap((change) => {
    const changedAt = base.files.has(change.path) ? 0 : (statOf(join(base.root, change.path))?.ctimeMs ?? 0);
    const failedBefore = Object.entries(state.failedAt).filter(([, at]) => at < changedAt);
    return findLoosening(
      change,
      base.root,
      failedBefore.map(([kind]) => kind as CheckKind),
    );
  });
}

function hasConsent(finding: GuardFinding, { state }: SessionView): boolean {
  return state.consented.some(
    (given) =>
      given.path === finding.path &&
      (given.rule === finding.rule || given.rule === EXPOSED || (isLoss(given) && isLoss(finding))),
  );
}
