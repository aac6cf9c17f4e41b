import { lstatSync, readlinkSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { installFolder } from "@canarygate/config";
import { findProgram, isWithin, realPath, searchPath } from "@canarygate/files";
import type { Site } from "./workspace.ts";

/** Isolation's own tools come from the system, never from a PATH that a project may have added to. */
export const SYSTEM_FOLDERS: readonly string[] = [
  "/usr/bin",
  "/bin",
  "/usr/sbin",
  "/sbin",
  "/run/current-system/sw/bin",
];

/** The folders that programs are installed in: those on the PATH, and those to which its links for the hooks' programs lead. */
export function toolchainFolders({ env, home, commands = [] }: Site): string[] {
  const path = searchPath(env);
  const found = commands.flatMap((name) => findProgram(name, path) ?? []);
  const linked = found.flatMap(linkTargets).map(installFolder).map(withLibraries);
  // A hook chooses the names, so a link must not bring the whole home into view.
  return [...path.map(withLibraries), ...linked.filter((folder) => !isWithin(folder, home))];
}

/** Each place that a chain of links leads through. */
function linkTargets(path: string): string[] {
  if (!lstatSync(path).isSymbolicLink()) return [];
  const target = resolve(realPath(dirname(path)), readlinkSync(path));
  return [target, ...linkTargets(target)];
}

/** A program's libraries lie beside its `bin`. */
function withLibraries(folder: string): string {
  const prefix = dirname(folder);
  const isBinFolder = /^(?:s?bin|\.bin|shims)$/.test(basename(folder));
  return isBinFolder && dirname(dirname(prefix)) !== dirname(prefix) ? prefix : folder;
}

/**
 * Shell code for a script that stands in front of the program `$real`. A version manager's shim may hand over to the next
 * program on the PATH, which is that script again, in the same process. It then takes the one after the shim.
 */
export const PAST_SHIM = `[ "$CANARYGATE_STARTED" != "$$ $real" ] || real=$(PATH=\${PATH##*"\${real%/*}":} command -v "\${real##*/}" || echo "$real")
export CANARYGATE_STARTED="$$ $real"`;
