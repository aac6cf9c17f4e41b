import { realPath, withSlashes } from "@canarygate/files";
import { type CheckOptions, type FoundCheck, readCommand } from "@canarygate/toolchain";
import { projectFiles } from "../machine/disk.ts";
import type { SessionView } from "../session/session.ts";

/** A server runs for hours and writes no source files, so the user's saves in that time are not its doing. */
const SERVER = /\b(dev|serve|server|start|preview|storybook)\b(?![./])/;

export interface ShellCall {
  command: string;
  folder: string;
}

export interface CommandReading {
  checks: FoundCheck[];
  formats: boolean;
  /** It leaves something running with `&`. */
  detaches: boolean;
  isServer: boolean;
}

export function readCall({ command, folder }: ShellCall, session: SessionView): CommandReading {
  return {
    ...readCommand(command, checkOptions(folder, session)),
    isServer: SERVER.test(command.replaceAll("/dev", "")),
  };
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
