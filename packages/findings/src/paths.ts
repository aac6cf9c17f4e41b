import { isAbsolute, relative, sep } from "node:path";
import { isWithin } from "@canarygate/files";

/** A path relative to a folder, with forward slashes, if it lies within it. */
export function pathWithin(folder: string, path: string): string | undefined {
  return isWithin(folder, path) ? relative(folder, path).replaceAll(sep, "/") : undefined;
}

/** A path as reports show it: relative where it lies below the folder, and else as it is. */
export function relativePath(path: string, folder: string): string {
  return (isAbsolute(path) && pathWithin(folder, path)) || path;
}
