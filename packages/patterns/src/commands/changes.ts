import { posix } from "node:path";
import { analyse, type RunCommand } from "@canarygate/shell";
import type { FileChange } from "../model/change.ts";
import type { Workspace } from "../model/workspace.ts";
import { Simulation } from "./simulation.ts";

/**
 * What a shell command would do to files, worked out without running it. Paths are absolute, with `/` between folders.
 * Text that only a run could tell is left as it was, so that nobody is blamed for a guess.
 */
export function changesOfCommand(command: string, workspace: Workspace): FileChange[] {
  const [cwd = "", home, repositoryRoot] = [workspace.cwd, workspace.home, workspace.repositoryRoot].map(withSlashes);
  const { commands, writes, limited } = analyse(command, { cwd, home, repositoryRoot });
  if (limited) workspace.onLimit?.();
  if (writes.length === 0) return [];
  const simulation = new Simulation(workspace, cwd);
  for (const folder of commands.flatMap(foldersMade)) simulation.draft.makeFolder(folder);
  for (const write of writes) simulation.apply(write);
  simulation.finish();
  if (simulation.isSpent) workspace.onLimit?.();
  return simulation.draft.changes();
}

function withSlashes(path: string | undefined): string | undefined {
  return path && /^[A-Za-z]:/.test(path) ? path.replaceAll("\\", "/") : path;
}

function operandPaths({ args, folder }: RunCommand): string[] {
  const operands = args.filter(({ text }) => !text.startsWith("-"));
  if (folder === undefined) return [];
  return operands.map(({ text }) =>
    (/^(?:[A-Za-z]:)?\//.test(text) ? text : posix.join(folder, text)).replace(/\/$/, ""),
  );
}

function foldersMade(command: RunCommand): string[] {
  return command.program === "mkdir" ? operandPaths(command) : [];
}
