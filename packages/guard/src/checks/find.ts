import { realPath, withSlashes } from "@canarygate/files";
import { type CheckOptions, type FoundCheck, findChecks, needsOnlyPipefail } from "@canarygate/toolchain";
import { projectFiles } from "../disk.ts";
import type { SessionView } from "../session/session.ts";

export interface ShellCall {
  command: string;
  folder: string;
}

export function recogniseChecks({ command, folder }: ShellCall, session: SessionView): FoundCheck[] {
  return findChecks(command, checkOptions(folder, session));
}

/** Whether `set -o pipefail` is all that it would take for the command's checks to count. */
export function wantsPipefail({ command, folder }: ShellCall, session: SessionView): boolean {
  return needsOnlyPipefail(command, checkOptions(folder, session));
}

function checkOptions(folder: string, { root, policy, options }: SessionView): CheckOptions {
  return {
    cwd: withSlashes(realPath(folder)),
    root: withSlashes(root),
    home: withSlashes(options.home),
    files: projectFiles,
    custom: policy.checks,
    builtIn: policy.builtInChecks,
  };
}
