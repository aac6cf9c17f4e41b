import { realPath, withSlashes } from "@canarygate/files";
import {
  type CheckEnd,
  type CheckOptions,
  type CommandEnd,
  type FoundCheck,
  judgeChecks,
  needsOnlyPipefail,
  type ProjectReader,
  readCommand,
} from "@canarygate/toolchain";
import { projectFiles } from "../machine/disk.ts";
import type { SessionView } from "../session/session.ts";
import type { CommandReading, ShellCall } from "./reading.ts";

// All that needs the shell's parser and the table of tools, which take milliseconds to set up.

/** A server runs for hours and writes no source files, so the user's saves in that time are not its doing. */
const SERVER = /\b(dev|serve|server|start|preview|storybook)\b(?![./])/;

export function readCall({ command, folder }: ShellCall, session: SessionView, files?: ProjectReader): CommandReading {
  return {
    ...readCommand(command, checkOptions(folder, session, files)),
    isServer: SERVER.test(command.replaceAll("/dev", "")),
  };
}

export function judgeCall(
  call: ShellCall & CommandEnd & { checks: readonly FoundCheck[] },
  session: SessionView,
): Array<FoundCheck & CheckEnd> {
  return judgeChecks(call.command, checkOptions(call.folder, session), call, call.checks);
}

export function needsPipefail({ command, folder }: ShellCall, session: SessionView): boolean {
  return needsOnlyPipefail(command, checkOptions(folder, session));
}

function checkOptions(folder: string, { root, policy, options }: SessionView, files = projectFiles): CheckOptions {
  return {
    cwd: withSlashes(realPath(folder)),
    root: withSlashes(root),
    home: withSlashes(options.home),
    files,
    custom: policy.checks,
    builtIn: policy.builtInChecks,
  };
}
