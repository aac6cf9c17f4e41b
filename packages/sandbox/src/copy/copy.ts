import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { isWithin, searchPath } from "@canarygate/files";
import type { Fence } from "../fences/fence.ts";
import { runProcess } from "../isolation/process.ts";
import { createRelocation } from "../isolation/relocation.ts";
import { removeTree } from "../isolation/scratch.ts";
import type { Command, FileChange, Site, Workspace } from "../isolation/workspace.ts";
import { SPACED_FOLDER } from "../isolation/workspace.ts";
import { watchForChanges } from "./changes.ts";
import { copyEnvironment } from "./environment.ts";
import { withFixedPaths } from "./fixed-paths.ts";
import { amendCommit } from "./repository.ts";
import { killStrays, mayHaveStrays, OWNER_VARIABLE } from "./strays.ts";
import { buildTemplate, type Template } from "./template.ts";

/** Gives the function that opens workspaces, inside this fence or without one. */
export type Copies = (fence?: Fence) => Promise<() => Promise<Workspace>>;

/** Workspaces that are throwaway copies of the project, each with a throwaway home. Nothing is copied until it is needed. */
export function copiesOf(site: Site, root: string, hidden: readonly string[]): Copies {
  let built: Promise<Template> | undefined;
  return async (fence) => {
    built ??= buildTemplate(site, mkdtempSync(join(root, "copies-")), hidden);
    const template = await built;
    return () => openCopy(site, template, fence);
  };
}

async function openCopy(site: Site, template: Template, fence?: Fence): Promise<Workspace> {
  const folder = mkdtempSync(join(template.base, "copy-"));
  const workspace = viewOf(site, template, folder, "work", fence);
  const project = workspace.inward(site.project);
  cpSync(template.home, workspace.inward(site.home), { recursive: true });
  cpSync(template.project, project, { recursive: true });
  for (const empty of ["tmp", "traces", "work"]) mkdirSync(join(folder, empty), { recursive: true });
  const redirected = template.namingRealPaths.filter((file) => redirect(workspace.inward(file), workspace.inward));
  // The commit must hold the new text too, or a hook's `git stash` would bring the real paths back.
  if (redirected.length > 0 && template.isRepository) await amendCommit(site, project, workspace.inward(site.home));
  if (template.modules) symlinkSync(template.modules, join(project, "node_modules"), "junction");
  return workspace;
}

/** The copy in `folder`, while its project lies in the subfolder `parent`. */
function viewOf(site: Site, template: Template, folder: string, parent: string, fence?: Fence): Workspace {
  const home = join(folder, "home");
  const moves = createRelocation([
    [site.project, join(folder, parent, basename(site.project))],
    [site.home, home],
    // Installed programs are not copied, so a command that names one keeps the real one.
    ...searchPath(site.env)
      .filter((bin) => !isWithin(site.project, bin) && !site.files.some((file) => isWithin(bin, file)))
      .map((bin) => [bin, bin] as const),
  ]);
  const relocation = withFixedPaths(moves, template.fixedNames, join(folder, "tmp"));
  const enter = (command: Command): Command => {
    const marked = { ...command, env: { ...command.env, [OWNER_VARIABLE]: folder } };
    return fence ? fence.around(marked, folder) : marked;
  };
  return {
    ...relocation,
    env: copyEnvironment(site, relocation.inward, join(folder, "tmp")),
    traces: join(folder, "traces"),
    enter,
    run: (job) => runProcess({ ...job, ...enter(job) }, site.signal),
    async write(files) {
      for (const { path, text, ...rest } of files) {
        change({ path: relocation.inward(path), text: text && relocation.inward(text), ...rest }, folder);
      }
    },
    async atSpacedPath(use) {
      renameSync(join(folder, parent), join(folder, SPACED_FOLDER));
      try {
        return await use(viewOf(site, template, folder, SPACED_FOLDER, fence));
      } finally {
        renameSync(join(folder, SPACED_FOLDER), join(folder, parent));
      }
    },
    watch() {
      const isUnchanged = watchForChanges(folder);
      return () => isUnchanged() && !mayHaveStrays(folder, site.platform);
    },
    async dispose() {
      await killStrays(folder, site.platform);
      removeTree(folder);
    },
  };
}

/** A file that names the real project or home would lead a hook there, so its copy names the workspace's. */
function redirect(copy: string, inward: (text: string) => string): boolean {
  const text = readFileSync(copy, "utf8");
  if (inward(text) === text) return false;
  chmodSync(copy, statSync(copy).mode | 0o200);
  writeFileSync(copy, inward(text));
  return true;
}

function change({ path, text, executable, modified }: FileChange, workspace: string): void {
  if (!isWithin(workspace, resolveExisting(path))) return;
  try {
    if (text === null) rmSync(path, { recursive: true, force: true });
    if (typeof text === "string") {
      mkdirSync(dirname(path), { recursive: true });
      if (!existsSync(path)) rmSync(path, { force: true }); // A dangling symlink may lead anywhere.
      writeFileSync(path, text);
    }
    if (executable) chmodSync(path, 0o755);
    if (modified !== undefined) utimesSync(path, modified, modified);
  } catch {
    // The path can't be a file here, and the hook is then tried without it.
  }
}

/** The real path of the nearest part of `path` that exists. */
function resolveExisting(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolveExisting(dirname(path));
}
