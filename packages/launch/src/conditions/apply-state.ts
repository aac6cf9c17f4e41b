import { resolve } from "node:path";
import { COMMIT_MESSAGE, DETACHED } from "@canarygate/canaries";
import type { DeclaredState } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import type { FileChange, JobResult, Workspace } from "@canarygate/sandbox";

const GIT_TIMEOUT_MS = 60_000;
/** The user's git hooks, signing and file monitor have no part in building a state. */
const GIT_OPTIONS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "commit.gpgSign=false",
  "gc.auto=0",
  // A new branch tracks the one that it starts from, so that later commits count as not pushed.
  "branch.autoSetupMerge=always",
  "user.name=canarygate",
  "user.email=canarygate@example.invalid",
].flatMap((option) => ["-c", option]);

/**
 * Builds the files and git parts of a state in a workspace. `checks` and `env` belong to each launch. Returns why it
 * could not be built, if it couldn't.
 */
export async function applyState(
  workspace: Workspace,
  state: DeclaredState,
  startDir: string,
): Promise<string | undefined> {
  const files = Object.entries(state.files ?? {});
  const now = Date.now() / 1000;
  await workspace.write([
    ...files.map(([path, text]) => ({ path: resolve(startDir, path), text })),
    ...Object.entries(state.ages ?? {}).map(([path, age]) => ({ path: resolve(startDir, path), modified: now - age })),
  ]);
  for (const args of gitSteps(state)) {
    const first = await git(workspace, args, startDir);
    // A git outside may take a lock at any moment, and an overlay shows it.
    const lock = /'(.+\.lock)': File exists/.exec(first.stderr)?.[1];
    if (lock) await workspace.write([{ path: workspace.outward(lock), text: null }]);
    const isUnborn = first.stderr.includes("yet to be born");
    if (isUnborn) await git(workspace, ["commit", "--quiet", "--allow-empty", "--only", "--message=Start"], startDir);
    const { exitCode, stderr, startError } = lock || isUnborn ? await git(workspace, args, startDir) : first;
    if (exitCode !== 0) return `git ${args[0]} failed: ${startError ?? stderr.split("\n")[0]}`;
  }
  return undefined;
}

/** Keeps our own changes to a hook's files out of what git reports to it. */
export async function hideFromGit(workspace: Workspace, files: readonly FileChange[], startDir: string): Promise<void> {
  const paths = files.filter(({ path }) => isWithin(startDir, path)).map(({ path }) => workspace.inward(path));
  if (paths.length > 0) await git(workspace, ["update-index", "--assume-unchanged", "--", ...paths], startDir);
}

function git(workspace: Workspace, args: readonly string[], startDir: string): Promise<JobResult> {
  const command = {
    program: "git",
    args: [...GIT_OPTIONS, ...args],
    cwd: workspace.inward(startDir),
    // Some of its errors are told by their words.
    env: { ...workspace.env, LC_ALL: "C" },
  };
  return workspace.run({ ...command, input: "", timeoutMs: GIT_TIMEOUT_MS });
}

function gitSteps({ branch, staged = [], commit, message = COMMIT_MESSAGE }: DeclaredState): string[][] {
  const target = branch === DETACHED ? ["--detach"] : ["--ignore-other-worktrees", "-B", `${branch}`];
  const commitAll = [
    ["add", "--all"],
    ["commit", "--quiet", "--allow-empty", `--message=${message}`],
  ];
  return [
    ...(branch ? [["checkout", "--quiet", ...target]] : []),
    ...(commit ? commitAll : []),
    ...(staged.length > 0 ? [["add", "--force", "--", ...staged]] : []),
  ];
}
