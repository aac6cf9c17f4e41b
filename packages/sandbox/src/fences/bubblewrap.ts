import { statSync } from "node:fs";
import { join, relative } from "node:path";
import { findProgram, isWithin, realPath, searchPath } from "@canarygate/files";
import { SYSTEM_FOLDERS } from "../isolation/programs.ts";
import { outermost, supportFolders } from "../isolation/visible-folders.ts";
import { type Fence, type FenceRequest, through } from "./fence.ts";

const BASE = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--dev", "/dev", "--proc", "/proc"];

export function bubblewrap({ site, scratch, hidden }: FenceRequest): Fence {
  const outsideProject = searchPath(site.env).filter((folder) => !isWithin(site.project, folder));
  const program = findProgram("bwrap", [...SYSTEM_FOLDERS, ...outsideProject]);
  if (!program) throw new Error("bubblewrap is not installed");
  const readable = outermost([...supportFolders(site), scratch]);
  const mounts = [
    ...["--tmpfs", "/tmp"],
    ...readable.flatMap((folder) => ["--ro-bind", folder, folder]),
    ...readable.flatMap((folder) => masks(folder, hidden)),
  ];
  return {
    name: "bubblewrap",
    network: "none",
    around: (command, writable) =>
      through(command, program, [...BASE, ...mounts, "--bind", writable, writable, "--chdir", command.cwd, "--"]),
  };
}

/** Covers what is hidden below a folder, which may be shown under the name of a link to it. */
function masks(folder: string, hidden: readonly string[]): string[] {
  const real = realPath(folder);
  return hidden.flatMap((path) => {
    if (isWithin(path, real)) return ["--tmpfs", folder];
    if (!isWithin(real, path)) return [];
    const shown = join(folder, relative(real, path));
    return statSync(path).isDirectory() ? ["--tmpfs", shown] : ["--ro-bind", "/dev/null", shown];
  });
}
