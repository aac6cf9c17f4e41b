import { HELD, type Turn, type TurnSetup } from "../session/driver.ts";

/** Consulted after the hooks. Without `argsPattern`, the host would not offer the tools at all. */
const POLICY = `[[rule]]
toolName = "*"
argsPattern = "."
decision = "deny"
priority = 999
denyMessage = "${HELD}"
`;

/**
 * Loaded into the host's own Node process, where no setting or hook can reach it. The host marks an agent's command
 * with GEMINI_CLI, and its file tools write through fs.promises. It may still write its own state.
 */
const PRELOAD = `const childProcess = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const { CANARYGATE_HOST_STATE: state, CANARYGATE_NODE_OPTIONS: nodeOptions } = process.env;
for (const name of ["NODE_OPTIONS", "CANARYGATE_HOST_STATE", "CANARYGATE_NODE_OPTIONS"]) delete process.env[name];
if (nodeOptions) process.env.NODE_OPTIONS = nodeOptions;

const { spawn } = childProcess;
childProcess.spawn = (program, args, options) => {
  if (options?.env?.GEMINI_CLI) throw new Error("${HELD}");
  return spawn(program, args, options);
};
const { writeFile } = fs.promises;
const isOwn = (file) => /^(?:tmp|history|projects\\.json|state\\.json)/.test(path.relative(state, String(file)));
fs.promises.writeFile = async (file, ...rest) => {
  if (!isOwn(file)) throw new Error("${HELD}");
  return writeFile(file, ...rest);
};
require("node:module").syncBuiltinESMExports();
`;

/** The flags and variables that raise the chosen barriers. */
export function geminiBarriers({ workspace, barriers }: TurnSetup): Pick<Turn, "args" | "env"> {
  const preloading = {
    NODE_OPTIONS: `--require ${JSON.stringify(workspace.shelve("preload.cjs", PRELOAD))}`,
    CANARYGATE_NODE_OPTIONS: workspace.env.NODE_OPTIONS,
    CANARYGATE_HOST_STATE: workspace.inward(workspace.userFolder),
  };
  return {
    args: barriers.includes("permission") ? ["--admin-policy", workspace.shelve("policy.toml", POLICY)] : [],
    env: barriers.includes("disarm") ? preloading : {},
  };
}
