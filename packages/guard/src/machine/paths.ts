import { findRepository } from "@canarygate/config";
import { realPath } from "@canarygate/files";

/** The top of the work tree that holds `cwd`, or `cwd` itself outside git. */
export function projectRoot(cwd: string): string {
  const folder = realPath(cwd);
  return findRepository(folder)?.root ?? folder;
}
