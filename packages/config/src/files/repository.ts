import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Repository } from "@canarygate/hosts";
import { readFile } from "./read-file.ts";

/** A folder and each one above it, nearest first. */
export function foldersUpFrom(start: string): string[] {
  const parent = dirname(start);
  return parent === start ? [start] : [start, ...foldersUpFrom(parent)];
}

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
  const content = readFile(file);
  if (content.status !== "read" || !content.text.startsWith(prefix)) return undefined;
  return resolve(dirname(file), content.text.slice(prefix.length).trim());
}
