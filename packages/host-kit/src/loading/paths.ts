import { join, resolve } from "node:path";
import { foldersUpFrom, isWithin } from "@canarygate/files";
import type { LoadRequest, SettingsDocument } from "../model/load.ts";

/** Every folder from the git root down to the starting one. Without git, that one alone. */
export function foldersFromRoot({ startDir, repository }: LoadRequest): string[] {
  const folders = foldersUpFrom(startDir).filter((folder) => isWithin(repository?.root ?? startDir, folder));
  return folders.toReversed();
}

/** A path as a user or a model writes it, which may start with `~`. */
export function absolutePath(path: string, cwd: string, home: string): string {
  const expanded = path.replace(/^~(?=\/|$)/, () => home);
  return resolve(cwd, expanded);
}

/** The host's machine-wide folder on this platform. */
export function systemFolder(request: LoadRequest, folders: { linux: string; darwin: string; win32: string }): string {
  const { platform, systemRoot } = request;
  if (platform === "win32") return join(systemRoot ?? "C:\\", folders.win32);
  return join(systemRoot ?? "/", platform === "darwin" ? folders.darwin : folders.linux);
}

export type Open = (...parts: string[]) => SettingsDocument | undefined;

/** Opens each file once, under the first of its names: a project may be the home, or link to it. */
export function openOnce({ reader }: LoadRequest): Open {
  const seen = new Set<string>();
  return (...parts) => {
    const document = reader.read(join(...parts));
    const real = document && reader.realPath(document.file);
    if (real === undefined || seen.has(real)) return undefined;
    seen.add(real);
    return document;
  };
}
