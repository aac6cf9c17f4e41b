import { realPath, withSlashes } from "@canarygate/files";
import { type CheckOptions, readCommand } from "@canarygate/toolchain";
import { projectFiles } from "../machine/disk.ts";
import type { SessionView } from "../session/session.ts";

export interface ShellCall {
  command: string;
  folder: string;
}

export function recognise({ command, folder }: ShellCall, session: SessionView): ReturnType<typeof readCommand> {
  return readCommand(command, checkOptions(folder, session));
}

export function checkOptions(folder: string, { root, policy, options }: SessionView): CheckOptions {
  return {
    cwd: withSlashes(realPath(folder)),
    root: withSlashes(root),
    home: withSlashes(options.home),
    files: projectFiles,
    custom: policy.checks,
    builtIn: policy.builtInChecks,
  };
}
