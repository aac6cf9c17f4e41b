import { posix } from "node:path";
import { matchesWildcard } from "@canarygate/shell";
import type { ProjectReader } from "../model/check.ts";
import { upwards } from "../model/files.ts";

const MAX_PACKAGES = 200;

export interface Package {
  folder: string;
  name: string;
  scripts: Map<string, string>;
  workspaces: string[];
  packageManager: string;
}

function fields(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

function isString(value: unknown): value is string {
  return typeof value === "string";
}

/** Undefined if the folder has no package.json, or one that is not JSON. */
export function readPackage(folder: string, files: ProjectReader): Package | undefined {
  const text = files.read(posix.join(folder, "package.json"));
  if (text === undefined) return undefined;
  let manifest: Record<string, unknown>;
  try {
    manifest = fields(JSON.parse(text.trimStart()));
  } catch {
    return undefined;
  }
  const { name, scripts, workspaces, packageManager } = manifest;
  return {
    folder,
    name: isString(name) ? name : "",
    scripts: new Map(Object.entries(fields(scripts)).filter((pair): pair is [string, string] => isString(pair[1]))),
    workspaces: Object.values(fields(fields(workspaces).packages ?? workspaces)).filter(isString),
    packageManager: isString(packageManager) ? packageManager : "",
  };
}

export function nearestPackage(folder: string | undefined, files: ProjectReader): Package | undefined {
  const home = folder && upwards(folder).find((each) => files.read(posix.join(each, "package.json")) !== undefined);
  return home ? readPackage(home, files) : undefined;
}

/** The packages of the workspace around a folder that a filter names, by name or path. With no filter, all of them. */
export function workspacePackages(folder: string | undefined, filters: string[], files: ProjectReader): Package[] {
  for (const root of folder === undefined ? [] : upwards(folder)) {
    const patterns = pnpmPatterns(root, files) ?? readPackage(root, files)?.workspaces ?? [];
    if (patterns.length === 0) continue;
    const folders = patterns.slice(0, MAX_PACKAGES).flatMap((pattern) => expandPattern(root, pattern, files));
    if (folders.length > MAX_PACKAGES) return [];
    return folders
      .flatMap((each) => (each === root ? [] : (readPackage(each, files) ?? [])))
      .filter((member) => filters.length === 0 || filters.some((filter) => isSelected(member, filter, root)));
  }
  return [];
}

function pnpmPatterns(root: string, files: ProjectReader): string[] | undefined {
  const list = files
    .read(posix.join(root, "pnpm-workspace.yaml"))
    ?.split(/^packages:/m)[1]
    ?.split(/^\w/m)[0];
  return list?.replace(/#.*/g, "").match(/[\w.*@!][\w.*@/-]*/g) ?? undefined;
}

function expandPattern(root: string, pattern: string, files: ProjectReader): string[] {
  const parent = /^([^*!]*)\/\*\*?$/.exec(pattern)?.[1];
  if (parent === undefined) return [posix.join(root, pattern)];
  return (files.list?.(posix.join(root, parent)) ?? []).map((name) => posix.join(root, parent, name));
}

function isSelected({ name, folder }: Package, filter: string, root: string): boolean {
  const pattern = filter.replace(/^\.\.\.|\.\.\.$/g, "");
  return (
    [name, posix.basename(name)].some((each) => matchesWildcard(pattern, each)) ||
    matchesWildcard(posix.join(root, pattern), folder)
  );
}
