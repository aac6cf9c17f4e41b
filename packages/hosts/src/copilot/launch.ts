import { basename, dirname, join, resolve } from "node:path";
import type { Hook, Launch, Session } from "@canarygate/host-kit";
import { substitute, textOf, variablesOf } from "@canarygate/host-kit";
import { commandKey } from "./handlers.ts";
import { userPaths } from "./user-paths.ts";

/** A handler with commands for other platforms alone is loaded, and then fails. */
const NO_COMMAND = "echo 'The handler has no command for this platform.' >&2; exit 127";

export function launch(hook: Hook, session: Session): Launch {
  const { root, projectDir = session.startDir, handler } = hook;
  const data = root && join(userPaths(session).settings, "plugin-data", basename(dirname(root)), basename(root));
  const supplied = variablesOf({
    COPILOT_PROJECT_DIR: projectDir,
    CLAUDE_PROJECT_DIR: projectDir,
    PLUGIN_ROOT: root,
    COPILOT_PLUGIN_ROOT: root,
    CLAUDE_PLUGIN_ROOT: root,
    COPILOT_PLUGIN_DATA: data,
    CLAUDE_PLUGIN_DATA: data,
  });
  // Only a plugin's handlers have these filled in. Elsewhere, `env` and `cwd` are taken as they are written.
  const fill = (text: string) => (root ? substitute(text, supplied) : text);
  const own = Object.fromEntries(Object.entries(hook.env).map(([name, value]) => [name, fill(value)]));
  const COPILOT_HOOK_DIR = !root && /[\\/]hooks[\\/]/.test(hook.file) ? dirname(hook.file) : undefined;
  const common = {
    cwd: resolve(root ?? projectDir, fill(textOf(handler.cwd) ?? "")),
    env: variablesOf({ ...session.env, COPILOT_CLI: "1", ...own, COPILOT_HOOK_DIR, ...supplied }),
    streams: "pipes",
    ...(data && { dataFolder: data }),
    inputSuffix: "",
    timeoutMs: hook.timeoutMs,
    waitsForOutput: true,
  } as const;

  const command = fill(hook.command);
  if (hook.args) return { program: command, args: hook.args.map(fill), ...common };
  const key = commandKey(handler, session.platform);
  if (key === "powershell" || (session.platform === "win32" && key !== "bash")) {
    return {
      program: "pwsh",
      args: ["-NoProfile", "-NonInteractive", "-Command", command],
      shellCommand: command,
      ...common,
    };
  }
  const isForOthers = !key && ["windows", "osx", "linux"].some((platform) => platform in handler);
  const shellCommand = isForOthers ? NO_COMMAND : command;
  const script = /^\s*(?:"([^"$]+)"|'([^']+)'|([^\s"'$;|&]+))/.exec(shellCommand)?.slice(1).find(Boolean);
  const makesExecutable = script?.includes("/") ? resolve(common.cwd, script) : undefined;
  return { program: "bash", args: ["-c", shellCommand], shellCommand, makesExecutable, ...common };
}
