import { readFrom } from "@canarygate/ledger";
import { type Git, gitFile } from "../machine/git.ts";
import { statOf } from "./hasher.ts";
import { UNBORN } from "./status.ts";

const MAX_COMMITS = "500";
/** The reflog messages of the commands that make a commit, as against those that move to one. */
const MAKES_COMMIT =
  /^(commit|revert|am)\b|^cherry-pick(?!: fast-forward)|^(merge|pull)[^:]*: Merge made by|^(rebase|pull)[^:]*\((pick|reword|edit|squash|fixup|continue|merge)\)/;

/** Where a work tree's history stood when a turn began. */
export interface Mark {
  root: string;
  /** Milliseconds since 1970. */
  at: number;
  /** The length of HEAD's reflog. Git's own times are whole seconds, which is too coarse. */
  reflogBytes: number;
}

const reflogOf = (root: string) => gitFile(root, "logs/HEAD");

export function markNow(root: string): Mark {
  return { root, at: Date.now(), reflogBytes: statOf(reflogOf(root))?.size ?? 0 };
}

/** The nearest commit at or below HEAD that wasn't made here since the mark. `others` are further work trees' marks. */
export function lastForeignCommit(git: Git, mark: Mark, others: readonly Mark[]): string {
  const second = Math.floor(mark.at / 1000);
  const hasReflog = movesSince(mark).length > 0;
  const moves = [...[mark, ...others].flatMap(movesSince), ...movesOfAnyBranch(git, mark.root, second)];
  const made = new Set(moves.filter(({ message }) => MAKES_COMMIT.test(message)).map(({ commit }) => commit));
  const history = git(mark.root, "rev-list", "--first-parent", "--timestamp", "-n", MAX_COMMITS, "HEAD", "--") ?? "";
  for (const [, time, commit = UNBORN] of history.matchAll(/^(\d+) (\w+)$/gm)) {
    if (hasReflog ? !made.has(commit) : Number(time) < second) return commit;
  }
  return UNBORN;
}

/** The commit that HEAD last came to since the mark by a checkout, a merge or the like, which brings others' work along. */
export function lastArrival(mark: Mark): string | undefined {
  const moves = movesSince(mark);
  const isArrival = ({ commit, from, message }: (typeof moves)[number]) =>
    commit !== from && !/^commit(:| \((amend|initial))/.test(message);
  return moves.findLast(isArrival)?.commit;
}

function movesSince({ root, reflogBytes }: Mark) {
  const lines = readFrom(reflogOf(root), reflogBytes).toString();
  return [...lines.matchAll(/^(\w+) (\w+) [^\t\n]*\t(.*)$/gm)].map(([, from, commit, message = ""]) => ({
    from,
    commit,
    message,
  }));
}

/** Finds what was committed in a worktree that has been removed since. */
function movesOfAnyBranch(git: Git, root: string, second: number) {
  const flags = ["--walk-reflogs", "--branches", "--no-show-signature", "--date=unix", "--format=%H %gd %gs"];
  const lines = git(root, "log", ...flags, "-n", MAX_COMMITS) ?? "";
  return [...lines.matchAll(/^(\w+) \S+@\{(\d+)\} (.*)$/gm)]
    .filter(([, , time]) => Number(time) > second)
    .map(([, commit, , message = ""]) => ({ commit, message }));
}
