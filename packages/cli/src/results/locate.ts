import { resolve } from "node:path";
import { findRepository } from "@canarygate/config";
import { isWithin, pathFrom, realPath } from "@canarygate/files";

/**
 * Gives the paths by which CI systems find a file: from the repository's root, and with no symbolic link in them. That
 * root is the runner's workspace, unless the repository was checked out into a folder of it.
 */
export function locator(cwd: string, workspace: string | undefined): (file: string) => string {
  const start = workspace && isWithin(realPath(workspace), cwd) ? realPath(workspace) : cwd;
  const root = (findRepository(start) ?? findRepository(cwd))?.root ?? start;
  return (file) => {
    const path = resolve(cwd, file);
    const inside = [realPath(path), path].find((candidate) => isWithin(root, candidate));
    return inside === undefined ? path : pathFrom(root, inside) || ".";
  };
}
