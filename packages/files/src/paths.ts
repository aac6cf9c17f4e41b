import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

/** Whether `path` is `folder` or lies below it, by their names alone. */
export function isWithin(folder: string, path: string): boolean {
  // A search asks this of every path in every trace, and `relative` is slow.
  if (sep === "/" && isPlain(folder) && isPlain(path)) return path === folder || path.startsWith(`${folder}/`);
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

const isPlain = (path: string) => path.startsWith("/") && !/\/\.{0,2}(?:\/|$)/.test(path);

/** A folder and each one above it, nearest first. */
export function foldersUpFrom(start: string): string[] {
  const parent = dirname(start);
  return parent === start ? [start] : [start, ...foldersUpFrom(parent)];
}

/** The path without symbolic links, whether or not its last parts exist. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** The path with `/` separators on every platform. */
export const withSlashes = (path: string): string => (sep === "/" ? path : path.replaceAll(sep, "/"));

/** `path` as seen from `folder`, with `/` separators. */
export const pathFrom = (folder: string, path: string): string => withSlashes(relative(folder, path));
