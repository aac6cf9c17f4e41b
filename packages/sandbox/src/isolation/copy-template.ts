import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { findRepository } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import { execa } from "execa";
import { probeEnvironment } from "./environment.ts";
import type { Site } from "./workspace.ts";

/** Every hook gets a copy of its own, so a copy has to be small. */
const COPY_LIMIT = { files: 300, bytes: 4 << 20 };
const NEVER_COPIED = new Set(
  ".git node_modules .venv venv __pycache__ .cache .turbo .next target worktrees".split(" "),
);

/**
 * Fills `template/project` and `template/home` with the hooks' own files, what lies beside them, and then as much of
 * the project as the limit allows, nearest the top first. Symlinks are copied as what they point to.
 */
export async function buildTemplate(site: Site, template: string): Promise<void> {
  const project = join(template, "project");
  const home = join(template, "home");
  const copyOf = (path: string) =>
    isWithin(site.project, path) ? join(project, relative(site.project, path)) : join(home, relative(site.home, path));
  const named = site.files.filter((file) => isWithin(site.project, file) || isWithin(site.home, file));
  // The user's hooks lie beside their history and credentials, so only a folder made for hooks is taken whole.
  const hookFolders = named
    .map(dirname)
    .filter((folder) => /hooks?\b|scripts|plugins/i.test(relative(site.home, folder)));

  for (const folder of [project, home]) mkdirSync(folder, { recursive: true });
  for (const file of new Set([...named, ...filesUnder(hookFolders), ...filesUnder([site.project])])) {
    try {
      const stats = statSync(file);
      mkdirSync(stats.isDirectory() ? copyOf(file) : dirname(copyOf(file)), { recursive: true });
      if (stats.isFile()) copyFileSync(file, copyOf(file));
    } catch {
      // It is missing or unreadable, and so it is for the hook.
    }
  }
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = canarygate\nemail = canarygate@example.invalid\n");
  if (findRepository(site.project)) await commitTemplate(site, template);
}

function* filesUnder(folders: readonly string[]): Generator<string> {
  const queue = [...new Set(folders)];
  const seen = new Set<string>();
  const left = { ...COPY_LIMIT };
  for (const folder of queue) {
    for (const name of entries(folder, seen)) {
      const path = join(folder, name);
      const stats = existsSync(path) ? statSync(path) : undefined;
      if (NEVER_COPIED.has(name) || !stats || (stats.isFile() && stats.size > left.bytes)) continue;
      if (stats.isDirectory()) queue.push(path);
      else left.bytes -= stats.size;
      if (left.files-- === 0) return;
      yield path;
    }
  }
}

function entries(folder: string, seen: Set<string>): string[] {
  try {
    const real = realpathSync(folder);
    if (seen.has(real)) return [];
    seen.add(real);
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A repository of one commit, on the user's branch and with no remotes. Its objects stay outside, shared by all copies. */
async function commitTemplate(site: Site, template: string): Promise<void> {
  const project = join(template, "project");
  const objects = join(dirname(template), "objects");
  const env = { ...probeEnvironment(site.env, join(template, "home")), XDG_CONFIG_HOME: undefined };
  const git = (args: string[], cwd: string, more = {}) =>
    execa("git", args, { cwd, env: { ...env, ...more }, extendEnv: false, reject: false, cancelSignal: site.signal });

  const branch = (await git(["symbolic-ref", "--short", "HEAD"], site.project)).stdout || "detached";
  if ((await git(["init", "--quiet", "--template=", `--initial-branch=${branch}`], project)).failed) return;
  mkdirSync(objects);
  const shared = { GIT_OBJECT_DIRECTORY: objects };
  await git(["add", "--all"], project, shared);
  await git(["commit", "--quiet", "--allow-empty", "--no-verify", "--message=Copy"], project, shared);
  writeFileSync(join(project, ".git", "objects", "info", "alternates"), `${objects}\n`);
}
