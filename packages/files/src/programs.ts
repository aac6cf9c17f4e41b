import { accessSync, constants, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";

/** The folders on an environment's PATH. Relative ones are left out, since they depend on where a program starts. */
export function searchPath(env: Record<string, string | undefined>, platform: string = process.platform): string[] {
  return (env.PATH ?? env.Path ?? "").split(platform === "win32" ? ";" : ":").filter((folder) => isAbsolute(folder));
}

/** The first executable file of this name in the folders. */
export function findProgram(
  name: string,
  folders: readonly string[],
  platform: string = process.platform,
): string | undefined {
  const endings = platform === "win32" ? ["", ".exe", ".cmd", ".bat"] : [""];
  const access = platform === "win32" ? constants.F_OK : constants.X_OK;
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((path) => isFileWith(access, path));
}

function isFileWith(access: number, path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, access);
    return true;
  } catch {
    return false;
  }
}
