import { existsSync } from "node:fs";
import { join } from "node:path";
import { findRepository } from "@canarygate/config";
import { type Driver, HELD, type Pause, type Reaction, type TurnSetup } from "../session/driver.ts";
import { AGENT_TOOL, barrierArgs } from "./barriers.ts";
import { completionsModel, toolCall } from "./model.ts";
import { unpackedOnce } from "./unpack.ts";

const ASKED = /^Denied by preToolUse hook \(unable to ask/;
const REFUSED = /^Denied by preToolUse hook/;
/** Before any request to the model, only a hook can block a prompt or answer it. */
const PROMPT_HOOK_ANSWERED = /"warningType":"policy_blocked"|^\{"type":"assistant\.message"/;

export const copilotDriver: Driver = {
  model: completionsModel,
  withheld: /^(?:GH_|GITHUB_(?:COPILOT|TOKEN)|OTEL_|COPILOT_(?!HOME$|ALLOW_ALL$))/,
  barriers: {
    permission: "deny rules for commands, writes and addresses, and a last hook that denies every call",
    disarm: "the session has none of the tools that are called",
  },
  holds: ["shell", "write", "edit", "read", "find", "fetch", "agent", "mcp", "other"],
  loadsPlugins: true,
  homeFiles: ({ settings }) => [join(settings, "config.json"), join(settings, "settings.json")],
  // Hooks see a call to any tool that the model names, so an MCP server needs no stand-in.
  mcpTool: undefined,
  delegate: (prompt, agent = "task") => ({
    tool: AGENT_TOOL,
    input: { name: "task", description: "Delegated task", prompt, agent_type: agent, mode: "sync" },
  }),
  objected: (told) => told.startsWith("Tool result blocked: "),
  async begin(setup) {
    await prepareFiles(setup);
    return {
      args: [
        ...["--allow-all-tools", "--no-auto-update", "--disable-builtin-mcps", "--stream=on", "--output-format=json"],
        // The barrier's own plugin has to come last.
        ...(setup.plugins ?? []).map((folder) => `--plugin-dir=${folder}`),
        ...barrierArgs(setup),
        ...(setup.resume ? ["--continue"] : []),
        `--prompt=${setup.prompt}`,
      ],
      env: { ...environment(setup), ...(await unpackedOnce(setup)) },
      call: toolCall,
      judgeCall,
      refusedPrompt: ({ printed }) => printed.some((line) => PROMPT_HOOK_ANSWERED.test(line)),
    };
  },
};

function environment({ url, calls, assumeTrusted }: TurnSetup): Record<string, string> {
  return {
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_PROVIDER_API_KEY: "dummy",
    // The model's name decides which file tools the host offers.
    COPILOT_MODEL: calls.some(({ tool }) => tool === "apply_patch" || tool === "rg") ? "gpt-5.4" : "claude-sonnet-4.5",
    ...(assumeTrusted && { COPILOT_ALLOW_ALL: "true" }),
  };
}

function judgeCall({ request }: Pause): Reaction | undefined {
  if (!request) return undefined;
  const told = request.newest;
  if (ASKED.test(told)) return { outcome: "ask", told };
  return { outcome: REFUSED.test(told) && !told.includes(HELD) ? "block" : "allow", told };
}

async function prepareFiles({ workspace, assumeTrusted, within }: TurnSetup): Promise<void> {
  const { world, userFolder } = workspace;
  const root = findRepository(world.cwd)?.root ?? world.cwd;
  // The host starts every MCP server in its files, and no flag turns them all off.
  const inProject = [world.cwd, root].flatMap((folder) => [
    join(folder, ".mcp.json"),
    join(folder, ".github/mcp.json"),
  ]);
  for (const file of [join(userFolder, "mcp-config.json"), ...inProject].filter(existsSync))
    await workspace.editSettings(file, () => '{"mcpServers": {}}\n');
  // No flag or variable grants the trust that an agent's hooks need. The user's state file can hold a login, so it is replaced.
  if (assumeTrusted && within)
    await workspace.write(
      join(userFolder, "config.json"),
      JSON.stringify({ trustedFolders: [workspace.inward(root)] }),
    );
}
