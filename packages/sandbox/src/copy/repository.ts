import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import type { Environment, Site } from "../isolation/workspace.ts";

/** Makes a repository of one commit, on the user's branch and with no remotes. Its objects lie in `shared`, for all copies. */
export async function firstCommit(site: Site, project: string, home: string, shared: string): Promise<boolean> {
  const branch = (await git(site, site.project, home, ["symbolic-ref", "--short", "HEAD"])).stdout || "detached";
  const init = await git(site, project, home, ["init", "--quiet", "--template=", `--initial-branch=${branch}`]);
  if (init.failed) return false;
  const objects = join(shared, "objects");
  mkdirSync(objects);
  const env = { GIT_OBJECT_DIRECTORY: objects };
  await git(site, project, home, ["add", "--all"], env);
  await git(site, project, home, ["commit", "--quiet", "--allow-empty", "--no-verify", "--message=Copy"], env);
  writeFileSync(join(project, ".git", "objects", "info", "alternates"), `${objects}\n`);
  return true;
}

/** Replaces a copy's one commit with its files as they are now. */
export async function amendCommit(site: Site, project: string, home: string): Promise<void> {
  await git(site, project, home, [
    "commit",
    "--quiet",
    "--all",
    "--amend",
    "--allow-empty",
    "--no-verify",
    "--no-edit",
  ]);
}

/** This git runs outside any sandbox, so it gets none of the user's config, in which a project's files could start a filter. */
function git({ env, signal }: Site, cwd: string, home: string, args: string[], more: Environment = {}) {
  const config = ["-c", "core.logAllRefUpdates=false", "-c", "gc.auto=0", "-c", "maintenance.auto=false"];
  return execa("git", [...config, ...args], {
    cwd,
    env: { PATH: env.PATH ?? env.Path, HOME: home, GIT_CONFIG_NOSYSTEM: "1", ...more },
    extendEnv: false,
    reject: false,
    cancelSignal: signal,
  });
}
