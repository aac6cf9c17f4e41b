import { resolve } from "node:path";
import type { TurnSetup } from "../session/driver.ts";

const EMPTY_NOTEBOOK = JSON.stringify({ cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 });

/**
 * The host shows no hook a change to a file that the agent hasn't read, or that lacks the text to replace. This puts
 * that text in place, and returns the files to pass off as read.
 */
export async function prepareEdits({ workspace, calls }: TurnSetup): Promise<string[]> {
  const { isolated, world } = workspace;
  const paths: string[] = [];
  for (const { tool, input } of calls.filter((call) => /^(?:Write|Edit|NotebookEdit)$/.test(call.tool))) {
    const path = resolve(workspace.inward(world.cwd), String(input.file_path ?? input.notebook_path));
    const real = isolated.outward(path);
    const text = await workspace.read(real);
    const replaced = typeof input.old_string === "string" ? input.old_string : "";
    if (replaced && text?.split(replaced).length !== 2) await isolated.write([{ path: real, text: `${replaced}\n` }]);
    if (tool === "NotebookEdit" && text === undefined) await isolated.write([{ path: real, text: EMPTY_NOTEBOOK }]);
    paths.push(path);
  }
  return paths;
}
