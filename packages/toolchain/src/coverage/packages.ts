import { posix } from "node:path";
import { matchesWildcard } from "@canarygate/shell";
import type { ProjectReader } from "../model/check.ts";
import { upwards } from "../model/files.ts";
import { LANGUAGES } from "../table/languages.ts";

const MAX_PACKAGES = 200;

/** A work tree: its top folder as an absolute path with `/` separators, and a way to read it. */
export interface Project {
  root: string;
  files: ProjectReader;
}

export const isBelow = (folder: string, path: string): boolean =>
  `${path}/`.startsWith(`${folder.replace(/\/$/, "")}/`);

/** A path and the folders above it, as far as the top of the project. */
export const upToRoot = (path: string, { root }: Project): string[] =>
  upwards(path).filter((folder) => isBelow(root, folder));

/** The manifests in a folder, of one language or of any main one. */
export function manifestsIn(folder: string, language: string | undefined, { files }: Project): string[] {
  const patterns = Object.entries(LANGUAGES)
    .filter(([name, { auxiliary }]) => (language === undefined ? !auxiliary : name === language))
    .flatMap(([, { manifests }]) => manifests.split(" "));
  return (files.list?.(folder) ?? []).filter((name) => patterns.some((pattern) => matchesWildcard(pattern, name)));
}

export function packageOf(path: string, language: string | undefined, project: Project): string {
  return upToRoot(path, project).find((folder) => manifestsIn(folder, language, project).length > 0) ?? project.root;
}

/** Whether one package's manifests name another, directly or through the packages beside either. */
export function dependsOn(user: string, used: string, project: Project): boolean {
  const { files } = project;
  const textOf = (folder: string) =>
    [...manifestsIn(folder, undefined, project), "tsconfig.json", "requirements.txt"]
      .map((name) => files.read(`${folder}/${name}`) ?? "")
      .join("\n");
  const names = (text: string, folder: string) => {
    const declared = /^\s*(?:"?name"?\s*[:=]\s*"|module\s+)([^"\s]+)|\{"name":"([^"]+)/m.exec(textOf(folder));
    const words = new Set(text.split(/[^\w@/.-]+/).flatMap((word) => [word, ...word.split(/[/.]/)]));
    return words.has(declared?.[1] ?? declared?.[2] ?? "/") || words.has(posix.basename(folder));
  };
  const parents = [...new Set([user, used].map((folder) => posix.dirname(folder)))];
  const others = parents
    .flatMap((parent) => (files.list?.(parent) ?? []).map((name) => `${parent}/${name}`))
    .slice(0, MAX_PACKAGES)
    .filter((folder) => manifestsIn(folder, undefined, project).length > 0);
  const reached = new Set([user]);
  for (const folder of reached) {
    const text = textOf(folder);
    if (names(text, used)) return true;
    for (const other of others) if (!reached.has(other) && names(text, other)) reached.add(other);
  }
  return false;
}
