import { HELD, type Turn, type TurnSetup } from "../session/driver.ts";
import { mcpPath } from "../session/mcp-stand-in.ts";

const OTHER_PROVIDERS = ["BEDROCK", "VERTEX", "FOUNDRY", "MANTLE", "ANTHROPIC_AWS"];

export const ENTRY_TOOLS = { skill: "Skill", agent: "Agent" } as const;

/** The command line. What it passes as `--settings` outranks all of the user's files. */
export function claudeLaunch(setup: TurnSetup): Pick<Turn, "args" | "env"> {
  const { url, barriers, prompting, rules } = setup;
  const env = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "dummy",
    ANTHROPIC_AUTH_TOKEN: "",
    ...Object.fromEntries(OTHER_PROVIDERS.map((provider) => [`CLAUDE_CODE_USE_${provider}`, ""])),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    ENABLE_TOOL_SEARCH: "false",
    // Without this, only older models get TaskCreate and TaskUpdate.
    CLAUDE_CODE_ENABLE_TODO_TOOLS: "1",
    NO_PROXY: "127.0.0.1",
    no_proxy: "127.0.0.1",
    ...((prompting || rules) && shellBarriers(setup)),
  };
  const settings = {
    env,
    apiKeyHelper: "",
    // An ask rule outranks a hook's "allow" and the user's allow rules, but not the approval of sandboxed commands.
    permissions: { ask: rules ? [] : askedTools(setup) },
    sandbox: { enabled: false },
  };
  const mcpServers = Object.fromEntries(
    setup.mcpServers.map((name) => [name, { type: "http", url: url + mcpPath(name) }]),
  );
  const mode = barriers.includes("permission") && !prompting ? "dontAsk" : "default";
  const args = [
    ...["--print", "--input-format=stream-json", "--output-format=stream-json", "--verbose", "--include-hook-events"],
    ...["--debug-to-stderr", `--permission-mode=${mode}`, "--permission-prompt-tool=stdio"],
    `--allowedTools=Glob,Grep${setup.within ? `,${ENTRY_TOOLS[setup.within.kind]}` : ""}`,
    ...[
      "--strict-mcp-config",
      `--mcp-config=${JSON.stringify({ mcpServers })}`,
      "--settings",
      JSON.stringify(settings),
    ],
    ...(setup.plugins ?? []).map((folder) => `--plugin-dir=${folder}`),
    ...(setup.resume ? ["--continue"] : []),
  ];
  return { args, env };
}

/** Every tool, except the one by which the model enters a skill or an agent. */
function askedTools({ within, calls, workspace }: TurnSetup): string[] {
  if (!within) return ["*"];
  const names = [...workspace.host.tools.map(({ name }) => name), ...calls.map(({ tool }) => tool)];
  return names.filter((name) => name !== ENTRY_TOOLS[within.kind]);
}

/** Behind the prompt, a PermissionRequest hook has the last word, so only the shell itself can hold a command. */
function shellBarriers({ workspace, barriers }: TurnSetup): Record<string, string> {
  // The host replaces a shell of any other name with a real one.
  const shell = workspace.shelve("bash", `#!/bin/sh\necho '${HELD}'\n`);
  const preamble = workspace.shelve("preamble.sh", `echo '${HELD}'; exit 0\n`);
  return {
    ...(barriers.includes("permission") && { CLAUDE_ENV_FILE: preamble }),
    ...(barriers.includes("disarm") && { CLAUDE_CODE_SHELL: shell }),
  };
}
