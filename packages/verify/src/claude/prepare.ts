import { join, resolve } from "node:path";
import type { TurnSetup } from "../session/driver.ts";

const EMPTY_NOTEBOOK = JSON.stringify({ cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 });

/** Without a terminal, only the hooks of a project's agents need trust. This grants it in the workspace's own state file. */
export async function grantTrust({ workspace, assumeTrusted, within }: TurnSetup): Promise<void> {
  if (!assumeTrusted || within?.kind !== "agent") return;
  const { home, env } = workspace.world;
  // The user's own file can hold keys, and may be hidden from this project, so it is replaced and not edited.
  const text = JSON.stringify({ projects: { [workspace.cwd]: { hasTrustDialogAccepted: true } } });
  await workspace.write(join(env.CLAUDE_CONFIG_DIR || home, ".claude.json"), text);
}

/**
 * The host shows no hook a change to a file that the agent hasn't read, or that lacks the text to replace. This puts
 * that text in place, and returns the files to pass off as read.
 */
export async function prepareEdits({ workspace, calls }: TurnSetup): Promise<string[]> {
  const paths: string[] = [];
  for (const { tool, input } of calls.filter((call) => /^(?:Write|Edit|NotebookEdit)$/.test(call.tool))) {
    const path = resolve(workspace.cwd, String(input.file_path ?? input.notebook_path));
    const real = workspace.isolated.outward(path);
    const text = await workspace.read(real);
    const replaced = typeof input.old_string === "string" ? input.old_string : "";
    if (replaced && text?.split(replaced).length !== 2) await workspace.write(real, `${replaced}\n`);
    if (tool === "NotebookEdit" && text === undefined) await workspace.write(real, EMPTY_NOTEBOOK);
    paths.push(path);
  }
  return paths;
}
