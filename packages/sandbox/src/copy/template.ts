import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { findRepository } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import { isHidden } from "../isolation/credentials.ts";
import type { Site } from "../isolation/workspace.ts";
import { fixedNames } from "./fixed-paths.ts";
import { copyPackages } from "./packages.ts";
import { firstCommit } from "./repository.ts";

/** Every hook gets a copy of its own, so a copy has to be small. */
const COPY_LIMIT = { files: 300, bytes: 4 << 20 };
const NEVER_COPIED = new Set(
  ".git node_modules .venv venv __pycache__ .cache .turbo .next target worktrees".split(" "),
);

const TEXT_LIMIT_BYTES = 4 << 20;

/** What every copy is made from. */
export interface Template {
  /** The folder that holds the template and its copies. */
  base: string;
  project: string;
  home: string;
  /** The Node packages that the copies share, if the hooks use any. */
  modules?: string;
  isRepository: boolean;
  /** How the names start that the hooks use below `/tmp`. */
  fixedNames: string[];
  /** The real paths of the copied text files that name the real project or home, or one of those. */
  namingRealPaths: string[];
}

/**
 * Copies the hooks' own files, what lies beside them, and then as much of the project as the limit allows, nearest the
 * top first. Symlinks are copied as what they point to, unless that is hidden.
 */
export async function buildTemplate(site: Site, base: string, hidden: readonly string[]): Promise<Template> {
  const project = join(base, "template", "project");
  const home = join(base, "template", "home");
  const copyOf = (path: string) =>
    isWithin(site.project, path) ? join(project, relative(site.project, path)) : join(home, relative(site.home, path));
  const named = site.files.filter((file) => isWithin(site.project, file) || isWithin(site.home, file));
  // The user's hooks lie beside their history and credentials, so only a folder made for hooks is taken whole.
  const hookFolders = named
    .map(dirname)
    .filter((folder) => /hooks?\b|scripts|plugins|^\.canarygate.bin$/i.test(relative(site.home, folder)));

  for (const folder of [project, home]) mkdirSync(folder, { recursive: true });
  const hookFiles = new Set([...named, ...filesUnder(hookFolders)]);
  const files = new Set([...hookFiles, ...filesUnder([site.project])]);
  // The home gets a git config of its own.
  if (site.project !== site.home) files.delete(join(site.home, ".gitconfig"));
  const namingRealPaths: string[] = [];
  const usingTmp: string[] = [];
  for (const file of files) {
    if (isHidden(file, hidden)) continue;
    try {
      const stats = statSync(file);
      mkdirSync(stats.isDirectory() ? copyOf(file) : dirname(copyOf(file)), { recursive: true });
      if (!stats.isFile()) continue;
      copyFileSync(file, copyOf(file));
      const content = stats.size <= TEXT_LIMIT_BYTES ? readFileSync(file) : undefined;
      if (!content || content.includes(0)) continue;
      const usesTmp = hookFiles.has(file) && content.includes("/tmp/");
      if (usesTmp) usingTmp.push(content.toString());
      if (usesTmp || content.includes(site.project) || content.includes(site.home)) namingRealPaths.push(file);
    } catch {
      // It is missing or unreadable, and so it is for the hook.
    }
  }
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = canarygate\nemail = canarygate@example.invalid\n");
  const isRepository = findRepository(site.project) !== undefined && (await firstCommit(site, project, home, base));
  const modules = join(base, "node_modules");
  const hasPackages = copyPackages(site, modules, hidden);
  return {
    base,
    project,
    home,
    isRepository,
    fixedNames: fixedNames(usingTmp, site, base),
    namingRealPaths,
    ...(hasPackages && { modules }),
  };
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
