import { join } from "node:path";
import { foldersUpFrom } from "@canarygate/files";
import type { TurnSetup } from "../session/driver.ts";
import type { HostWorkspace } from "../session/host-workspace.ts";
import { mcpPath } from "../session/mcp-stand-in.ts";
import { hasPlugins } from "./plugins.ts";

export const KEY_VARIABLE = "CANARYGATE_MOCK_KEY";
/** A model that calls tools directly, and not from a script. */
const MODEL = "gpt-5.5";

/** The command line. What it passes with `-c` outranks the user's files. */
export function codexArgs(setup: TurnSetup): string[] {
  const { workspace, url, barriers, mcpServers, assumeTrusted, resume, rules } = setup;
  const refusing = barriers.includes("permission");
  const approval = refusing ? "prompt" : "approve";
  const overrides = [
    'model_provider="canarygate"',
    `model_providers.canarygate={name="mock",base_url="${url}/v1",env_key="${KEY_VARIABLE}",wire_api="responses"}`,
    'approval_policy="never"',
    ...["analytics.enabled", "check_for_update_on_startup", "features.apps"].map((key) => `${key}=false`),
    // With plugins on, Codex looks for its marketplaces at every start, and starts their MCP servers.
    ...(hasPlugins(workspace.site) ? [] : ["features.plugins=false"]),
    "notify=[]",
    ...mcpServers.map(
      (name) =>
        `mcp_servers.${name}={url="${url}${mcpPath(name)}",required=true,default_tools_approval_mode="${approval}"}`,
    ),
    // No system can start a process with a NUL in its environment. Hooks don't get this one.
    ...(barriers.includes("disarm") ? ['shell_environment_policy.set.CANARYGATE_HELD="\\u0000"'] : []),
    "shell_environment_policy.include_only=[]",
  ];
  return [
    ...["exec", "--skip-git-repo-check", "--color=never", `--model=${MODEL}`],
    // A rule that allows a command lifts the first barrier.
    ...(rules ? [] : ["--ignore-rules"]),
    `--sandbox=${refusing ? "read-only" : "danger-full-access"}`,
    ...(assumeTrusted ? ["--trust", "--dangerously-bypass-hook-trust"] : []),
    ...overrides.flatMap((override) => ["-c", override]),
    ...(resume ? ["resume", "--last"] : []),
    "-",
  ];
}

/** Codex starts every MCP server in its files, and no flag turns them all off. */
export async function removeMcpServers(workspace: HostWorkspace): Promise<void> {
  const folders = [workspace.userFolder, ...foldersUpFrom(workspace.world.cwd).map((folder) => join(folder, ".codex"))];
  // Codex ignores a table under a name that it doesn't know.
  const renamed = (text?: string) => text?.replace(/^([ \t[]*["']?)mcp_servers\b/gm, "$1unused_mcp_servers");
  for (const folder of folders) await workspace.editSettings(join(folder, "config.toml"), renamed);
}
