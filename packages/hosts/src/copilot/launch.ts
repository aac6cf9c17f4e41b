import { basename, dirname, join, resolve } from "node:path";
import type { Hook, Launch, Session } from "@canarygate/host-kit";
import { lookUp, textOf, variablesOf } from "@canarygate/host-kit";
import { commandKey } from "./handlers.ts";
import { userPaths } from "./user-paths.ts";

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
  const fill = (text: string) =>
    root ? text.replace(/\$\{(\w+)\}/g, (whole, name: string) => lookUp(supplied, name) ?? whole) : text;
  const own = Object.fromEntries(Object.entries(hook.env).map(([name, value]) => [name, fill(value)]));
  const COPILOT_HOOK_DIR = !root && /[\\/]hooks[\\/]/.test(hook.file) ? dirname(hook.file) : undefined;
  const common = {
    cwd: resolve(root ?? projectDir, fill(textOf(handler.cwd) ?? "")),
    env: variablesOf({ ...session.env, COPILOT_CLI: "1", COPILOT_HOOK_DIR, ...supplied, ...own }),
    streams: "pipes",
    inputSuffix: "",
    timeoutMs: hook.timeoutMs,
    waitsForOutput: true,
  } as const;

  const shellCommand = fill(hook.command);
  if (hook.args) return { program: shellCommand, args: hook.args.map(fill), ...common };
  const key = commandKey(handler, session.platform);
  const inPowerShell = session.platform === "win32" ? key !== "bash" : key === "powershell";
  return inPowerShell
    ? { program: "pwsh", args: ["-NoProfile", "-NonInteractive", "-Command", shellCommand], shellCommand, ...common }
    : { program: "bash", args: ["-c", shellCommand], shellCommand, ...common };
}
