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
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { isWithin, searchPath } from "@canarygate/files";
import { copyEnvironment } from "./copy-environment.ts";
import { copyPackages } from "./copy-packages.ts";
import { buildTemplate } from "./copy-template.ts";
import type { Fence } from "./fence.ts";
import { runProcess } from "./process.ts";
import { createRelocation } from "./relocation.ts";
import { removeTree } from "./scratch.ts";
import { killStrays, OWNER_VARIABLE } from "./strays.ts";
import type { Command, FileChange, Site, Workspace } from "./workspace.ts";
import { SPACED_FOLDER } from "./workspace.ts";

const SCRIPT_LIMIT_BYTES = 1 << 20;

/** Workspaces that are throwaway copies of the project, each with a throwaway home. */
export async function copyOpener(site: Site, root: string, fence?: Fence): Promise<() => Promise<Workspace>> {
  const base = mkdtempSync(join(root, "copies-"));
  const template = join(base, "template");
  const modules = join(base, "node_modules");
  await buildTemplate(site, template);
  const hasPackages = copyPackages(site, modules);

  return async () => {
    const folder = mkdtempSync(join(base, "copy-"));
    const workspace = viewOf(site, folder, "work", fence);
    const project = workspace.inward(site.project);
    cpSync(join(template, "home"), workspace.inward(site.home), { recursive: true });
    cpSync(join(template, "project"), project, { recursive: true });
    for (const empty of ["tmp", "traces", "work"]) mkdirSync(join(folder, empty), { recursive: true });
    if (hasPackages) symlinkSync(modules, join(project, "node_modules"), "junction");
    for (const file of site.files) redirectScript(file, workspace.inward);
    return workspace;
  };
}

/** The copy in `folder`, while its project lies in the subfolder `parent`. */
function viewOf(site: Site, folder: string, parent: string, fence?: Fence): Workspace {
  const home = join(folder, "home");
  const relocation = createRelocation([
    [site.project, join(folder, parent, basename(site.project))],
    [site.home, home],
    // Installed programs are not copied, so a command that names one keeps the real one.
    ...searchPath(site.env)
      .filter((bin) => !isWithin(site.project, bin) && !site.files.some((file) => isWithin(bin, file)))
      .map((bin) => [bin, bin] as const),
  ]);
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
      for (const { path, text, executable } of files) {
        change({ path: relocation.inward(path), text: text && relocation.inward(text), executable }, folder);
      }
    },
    async atSpacedPath(use) {
      renameSync(join(folder, parent), join(folder, SPACED_FOLDER));
      try {
        return await use(viewOf(site, folder, SPACED_FOLDER, fence));
      } finally {
        renameSync(join(folder, SPACED_FOLDER), join(folder, parent));
      }
    },
    async dispose() {
      await killStrays(folder, site.platform);
      removeTree(folder);
    },
  };
}

/** A script that names the real project or home would write there, so its copy names the workspace's. */
function redirectScript(file: string, inward: (text: string) => string): void {
  const copy = inward(file);
  const stats = copy === file ? undefined : statSync(copy, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > SCRIPT_LIMIT_BYTES) return;
  const text = readFileSync(copy, "utf8");
  if (text.includes("\0") || inward(text) === text) return;
  chmodSync(copy, stats.mode | 0o200);
  writeFileSync(copy, inward(text));
}

function change({ path, text, executable }: FileChange, workspace: string): void {
  if (!isWithin(workspace, resolveExisting(path))) return;
  try {
    if (text === null) rmSync(path, { recursive: true, force: true });
    if (typeof text === "string") {
      mkdirSync(dirname(path), { recursive: true });
      if (!existsSync(path)) rmSync(path, { force: true }); // A dangling symlink may lead anywhere.
      writeFileSync(path, text);
    }
    if (executable) chmodSync(path, 0o755);
  } catch {
    // The path can't be a file here, and the hook is then tried without it.
  }
}

/** The real path of the nearest part of `path` that exists. */
function resolveExisting(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolveExisting(dirname(path));
}
