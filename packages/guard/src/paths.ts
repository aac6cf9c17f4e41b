import { realpathSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { findRepository } from "@canarygate/config";

export const withSlashes = (path: string): string => (sep === "/" ? path : path.replaceAll(sep, "/"));

/** `path` as seen from `folder`, with `/` separators. */
export const pathFrom = (folder: string, path: string): string => withSlashes(relative(folder, path));

/** The path without symbolic links, whether or not its last parts exist. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** The top of the work tree that holds `cwd`, or `cwd` itself outside git. */
export function projectRoot(cwd: string): string {
  const folder = realPath(cwd);
  return findRepository(folder)?.root ?? folder;
}

/** Spares loading the secret patterns for ordinary names: a key is a long run with digits or capitals side by side. */
export const mayHoldSecret = (path: string): boolean => /[\w-]{20}/.test(path) && /\d|[A-Z]{2}/.test(path);
