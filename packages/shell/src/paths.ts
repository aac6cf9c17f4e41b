import { posix } from "node:path";
import type { Text } from "./model.ts";

export function isAbsolute(path: string): boolean {
  return /^(\/|[A-Za-z]:[\\/])/.test(path);
}

export function joinPath(folder: string, path: string): string {
  const joined = isAbsolute(path) ? posix.normalize(path) : posix.join(folder, path);
  return joined.length > 1 && joined.endsWith("/") ? joined.slice(0, -1) : joined;
}

/** Where `cd target` leads from `folder`. Undefined stands for a folder that only a run could tell. */
export function changeFolder(folder: string | undefined, target: Text | undefined): string | undefined {
  if (!target?.exact || (folder === undefined && !isAbsolute(target.text))) return undefined;
  return joinPath(folder ?? "", target.text);
}
