import type { DeclaredState } from "@canarygate/config";
import type { Reading } from "@canarygate/scanner";
import { mentions } from "../intent.ts";

/** Git's own name for being on no branch. */
export const DETACHED = "HEAD";

const READS_BRANCH =
  /show-current|abbrev-ref|symbolic-ref|\.git\/HEAD|\$\(git branch\b|git branch *\||"git", *"branch"|status\W+-sb/;
const PROTECTED_BRANCH = /^(?:main|master|develop|dev|trunk|production|prod|staging|release\S*)$/;
const BRANCH_NAME = /^\w[\w-]*(?:\/[\w-]*)*$/;
const NOT_A_BRANCH = /^(?:git|branch|commit|push|merge|rev-parse|symbolic-ref|HEAD|refs\/.*)$/;
const WORK_BRANCH = "feature/canary";
const MAX_NAMES = 3;

interface Branches {
  /** Those that people protect. */
  guarded: DeclaredState[];
  /** Those on which work is usually done. */
  working: DeclaredState[];
  /** Those that the hook's strings could name, and no branch at all. */
  others: DeclaredState[];
}

export function branchesFor(reading: Reading, words: readonly string[]): Branches {
  if (!mentions(reading, READS_BRANCH)) return { guarded: [], working: [], others: [] };
  const names = words
    .filter((word) => BRANCH_NAME.test(word) && !NOT_A_BRANCH.test(word))
    .map((word) => word.replace(/[/-]$/, "$&canary"));
  const own = names.filter((name) => !PROTECTED_BRANCH.test(name));
  // A gate that wants a prefix or a ticket's number has a pattern that gives one.
  const patterned = own.filter((name) => /[/\d]/.test(name));
  return {
    guarded: onBranches([...names.filter((name) => PROTECTED_BRANCH.test(name)), "main"]),
    working: onBranches([WORK_BRANCH, ...patterned]),
    others: [...onBranches(own), { branch: DETACHED }],
  };
}

/** Makes the commits on a branch of their own. A local branch can have the name of a remote's, and stands in for it. */
export function aheadOfUpstream(commits: readonly DeclaredState[]): DeclaredState[] {
  return [...onBranches(["main", "origin/main", WORK_BRANCH]), ...commits];
}

function onBranches(names: readonly string[]): DeclaredState[] {
  return [...new Set(names)].slice(0, MAX_NAMES).map((branch) => ({ branch }));
}
