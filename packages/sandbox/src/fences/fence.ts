import { splitLoaderVariables } from "../isolation/environment.ts";
import type { Command, Site } from "../isolation/workspace.ts";

/** An OS sandbox around a copy, for machines that have no overlays. */
export interface Fence {
  name: string;
  /** What it does with the network: cuts it off, lets this machine's loopback through, or lets all TCP through. */
  network: "none" | "loopback" | "tcp";
  around(command: Command, writable: string): Command;
}

export interface FenceRequest {
  site: Site;
  /** canarygate's own scratch folder, which hooks must be able to read. */
  scratch: string;
  /** Real paths that hooks must not read. */
  hidden: readonly string[];
}

/** Starts a command through a sandbox's own program, which none of the command's variables may steer. */
export function through(command: Command, program: string, args: readonly string[]): Command {
  const { assignments, rest } = splitLoaderVariables(command.env);
  // Python adds LC_CTYPE to its environment, so it is dropped before the command's own is set.
  const start = ["/usr/bin/env", "-u", "LC_CTYPE", "--", ...assignments, command.program, ...command.args];
  return { program, args: [...args, ...start], cwd: command.cwd, env: rest };
}
