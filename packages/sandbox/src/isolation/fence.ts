import { findProgram, searchPath } from "@canarygate/files";
import { splitLoaderVariables } from "./environment.ts";
import { SYSTEM_FOLDERS } from "./programs.ts";
import { outermost, supportFolders } from "./visible-folders.ts";
import type { Command, Site } from "./workspace.ts";

/** An OS sandbox around a copy, for machines that have no overlays: no network, and no writes outside the copy. */
export interface Fence {
  name: string;
  around(command: Command, writable: string): Command;
}

/** The fence that this machine may have. `readable` is canarygate's own scratch folder. */
export function findFence(site: Site, readable: string): Fence | undefined {
  if (site.platform === "darwin") return seatbelt(site.loopback === true);
  const bwrap = site.platform === "linux" && findProgram("bwrap", [...SYSTEM_FOLDERS, ...searchPath(site.env)]);
  return bwrap ? bubblewrap(bwrap, outermost([...supportFolders(site), readable])) : undefined;
}

function bubblewrap(program: string, readable: readonly string[]): Fence {
  const base = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--dev", "/dev", "--proc", "/proc"];
  const shown = ["--tmpfs", "/tmp", ...readable.flatMap((folder) => ["--ro-bind", folder, folder])];
  return {
    name: "bubblewrap",
    around: (command, writable) =>
      started(command, program, [...base, ...shown, "--bind", writable, writable, "--chdir", command.cwd, "--"]),
  };
}

const SEATBELT_PROFILE = `(version 1)
(allow default)
(deny network*)
(deny appleevent-send)
(deny file-write*)
(allow file-write* (subpath (param "WRITABLE")) (literal "/dev/null") (regex #"^/dev/(fd/|std|tty)"))`;

const SEATBELT_LOOPBACK = `(allow network* (local ip "localhost:*") (remote ip "localhost:*"))`;

function seatbelt(loopback: boolean): Fence {
  const profile = loopback ? `${SEATBELT_PROFILE}\n${SEATBELT_LOOPBACK}` : SEATBELT_PROFILE;
  return {
    name: "sandbox-exec",
    around: (command, writable) =>
      started(command, "/usr/bin/sandbox-exec", ["-D", `WRITABLE=${writable}`, "-p", profile]),
  };
}

function started(command: Command, program: string, args: readonly string[]): Command {
  const { assignments, rest } = splitLoaderVariables(command.env);
  const start = ["/usr/bin/env", "--", ...assignments, command.program, ...command.args];
  return { program, args: [...args, ...start], cwd: command.cwd, env: rest };
}
