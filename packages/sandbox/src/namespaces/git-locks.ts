import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { findRepository } from "@canarygate/config";
import { readText, realPath } from "@canarygate/files";

/** The locks that a git process holds on the real repository. In a workspace nobody would ever release them. */
export function gitLocks(project: string): string[] {
  const repository = findRepository(project);
  if (!repository) return [];
  const { root, mainCheckout } = repository;
  const linked = readText(join(root, ".git"))?.replace("gitdir:", "").trim();
  const folders = [join(mainCheckout, ".git"), ...(linked ? [resolve(root, linked)] : [])].map(realPath);
  return folders.flatMap((folder) => [
    ...locksIn(folder, false),
    ...["refs/heads", "reftable"].flatMap((refs) => locksIn(join(folder, refs), true)),
  ]);
}

function locksIn(folder: string, recursive: boolean): string[] {
  try {
    const names = readdirSync(folder, { recursive, encoding: "utf8" });
    return names.filter((name) => name.endsWith(".lock")).map((name) => join(folder, name));
  } catch {
    return [];
  }
}
