import { cpSync, existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Manifest, programsOf, readManifest } from "@canarygate/config";
import { isHidden } from "../isolation/credentials.ts";
import type { Site } from "../isolation/workspace.ts";

const PACKAGE_LIMIT = 100;

/**
 * Copies the Node packages that the hooks use, and what those depend on, into one flat `node_modules`. A link to the
 * real ones would let a hook write there. Returns whether there were any.
 */
export function copyPackages(site: Site, modules: string, hidden: readonly string[]): boolean {
  const starts = [...new Set([site.project, ...site.files.map(dirname)])];
  const queue = site.packages.flatMap((name) => starts.map((from) => ({ name, from })));
  const copied = new Set<string>();
  for (const { name, from } of queue) {
    const folder = copied.has(name) || copied.size >= PACKAGE_LIMIT ? undefined : findPackage(name, from);
    if (!folder) continue;
    copied.add(name);
    const filter = (path: string) => (path === folder || basename(path) !== "node_modules") && !isHidden(path, hidden);
    cpSync(folder, join(modules, name), { recursive: true, dereference: true, filter });
    const manifest = readManifest(folder);
    linkPrograms(manifest, join(modules, name), join(modules, ".bin"));
    const needs = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies });
    queue.push(...needs.map((dependency) => ({ name: dependency, from: folder })));
  }
  return copied.size > 0;
}

function findPackage(name: string, from: string): string | undefined {
  if (!/^(?:@\w[\w.-]*\/)?\w[\w.-]*$/.test(name)) return undefined;
  const folder = join(from, "node_modules", name);
  if (existsSync(folder)) return realpathSync(folder);
  return dirname(from) === from ? undefined : findPackage(name, dirname(from));
}

function linkPrograms(manifest: Manifest, folder: string, binFolder: string): void {
  mkdirSync(binFolder, { recursive: true });
  for (const [program, file] of Object.entries(programsOf(manifest))) {
    try {
      symlinkSync(join(folder, file), join(binFolder, basename(program)));
    } catch {
      // Another package has a program of this name, or this system has no symlinks.
    }
  }
}
