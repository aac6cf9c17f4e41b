import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { foldersUpFrom, readText } from "@canarygate/files";
import type { Repository } from "@canarygate/hosts";

/** The git checkout that a folder lies in, found without running git. */
export function findRepository(folder: string): Repository | undefined {
  const root = foldersUpFrom(resolve(folder)).find((candidate) => existsSync(join(candidate, ".git")));
  if (root === undefined) return undefined;
  const gitDir = pathIn(join(root, ".git"), "gitdir:");
  // A submodule has a `.git` file too, but no `commondir`.
  const shared = gitDir && pathIn(join(gitDir, "commondir"), "");
  return { root, mainCheckout: shared && basename(shared) === ".git" ? dirname(shared) : root };
}

function pathIn(file: string, prefix: string): string | undefined {
  const text = readText(file);
  return text?.startsWith(prefix) ? resolve(dirname(file), text.slice(prefix.length).trim()) : undefined;
}
