import { changesOfCommand, type FileChange } from "@canarygate/patterns";
import { disk } from "../disk.ts";
import type { SessionView } from "../session/session.ts";

/** Each file's whole text before and after a shell command, as far as its text tells. Paths are absolute. */
export function changesOfShell(
  call: { command: string; folder: string },
  { root, options }: SessionView,
): FileChange[] {
  return changesOfCommand(call.command, { ...disk, cwd: call.folder, home: options.home, repositoryRoot: root });
}
