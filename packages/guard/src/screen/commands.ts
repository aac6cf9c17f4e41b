import { changesOfCommand, type FileChange } from "@canarygate/patterns";
import { disk } from "../machine/disk.ts";
import { GuardFault } from "../machine/faults.ts";
import type { SessionView } from "../session/session.ts";

/** Each file's whole text before and after a shell command, as far as its text tells. Paths are absolute. */
export function changesOfShell(
  call: { command: string; folder: string },
  { root, options }: SessionView,
): { changes: FileChange[]; fault?: GuardFault } {
  let fault: GuardFault | undefined;
  const onLimit = () => {
    fault = new GuardFault("the command is past a limit on size, nesting or time, so not all that it writes was read");
  };
  const workspace = { ...disk, cwd: call.folder, home: options.home, repositoryRoot: root, onLimit };
  const changes = changesOfCommand(call.command, workspace);
  return { changes, fault };
}
