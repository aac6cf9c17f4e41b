import { findRepository } from "@canarygate/config";
import { realPath } from "@canarygate/files";

/** The top of the work tree that holds `cwd`, or `cwd` itself outside git. */
export function projectRoot(cwd: string): string {
  const folder = realPath(cwd);
  return findRepository(folder)?.root ?? folder;
}

/** Spares loading the secret patterns for ordinary names: a key is a long run with digits or capitals side by side. */
export const mayHoldSecret = (path: string): boolean => /[\w-]{20}/.test(path) && /\d|[A-Z]{2}/.test(path);
