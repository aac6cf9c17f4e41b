import { isAbsolute, relative, sep } from "node:path";

/** A path relative to a folder, with forward slashes, if it lies below it. */
export function relativePath(path: string, folder: string): string {
  const inside = isAbsolute(path) ? relative(folder, path) : "";
  return !inside || inside.split(sep)[0] === ".." || isAbsolute(inside) ? path : inside.replaceAll(sep, "/");
}
