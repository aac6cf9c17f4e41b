import { join } from "node:path";
import type { TurnSetup } from "../session/driver.ts";

/** Without a terminal, only the hooks of a project's agents need trust. This grants it in the workspace's own state file. */
export async function grantTrust({ workspace, assumeTrusted, within }: TurnSetup): Promise<void> {
  if (!assumeTrusted || within?.kind !== "agent") return;
  const { cwd, home, env } = workspace.world;
  const file = join(env.CLAUDE_CONFIG_DIR || home, ".claude.json");
  // The user's own file can hold keys, and may be hidden from this project, so it is replaced and not edited.
  const text = JSON.stringify({ projects: { [workspace.inward(cwd)]: { hasTrustDialogAccepted: true } } });
  await workspace.isolated.write([{ path: file, text }]);
}
