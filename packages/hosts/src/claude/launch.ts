import { basename, join } from "node:path";
import type { Hook, Launch, Session } from "@canarygate/host-kit";
import { substitute, variablesOf } from "@canarygate/host-kit";
import { quote } from "@canarygate/shell";
import { OPTION, optionVariable } from "./plugin-options.ts";
import { userPaths } from "./user-paths.ts";

export function launch(hook: Hook, session: Session): Launch {
  const pluginId = hook.plugin ?? (hook.scope === "plugin" ? hook.root && basename(hook.root) : undefined);
  const dataName = pluginId?.replace(/[^\w-]/g, "-");
  const plugin = variablesOf({
    CLAUDE_PLUGIN_ROOT: hook.root,
    CLAUDE_PLUGIN_DATA: dataName && join(userPaths(session).plugins, "data", dataName),
  });
  const env = variablesOf({
    ...session.env,
    ...hook.env,
    ...plugin,
    CLAUDE_PROJECT_DIR: session.startDir,
    CLAUDECODE: "1",
    CLAUDE_CODE_SESSION_ID: session.id,
    CLAUDE_EFFORT: "medium",
    ...(hook.event === "SessionStart" && { CLAUDE_ENV_FILE: join(session.env.TMPDIR ?? "/tmp", `${session.id}.sh`) }),
  });
  const common = {
    cwd: session.cwd,
    env,
    dataFolder: plugin.CLAUDE_PLUGIN_DATA,
    streams: "sockets",
    inputSuffix: "\n",
    timeoutMs: hook.timeoutMs,
    waitsForOutput: false,
  } as const;

  if (hook.args) {
    const fill = (text: string) =>
      substitute(text, { ...plugin, CLAUDE_PROJECT_DIR: session.startDir }).replace(
        OPTION,
        (whole, key: string) => env[optionVariable(key)] ?? whole,
      );
    return { program: fill(hook.command), args: hook.args.map(fill), ...common };
  }
  if (hook.handler.shell === "powershell") {
    const shellCommand = substitute(hook.command, plugin);
    const program = session.platform === "win32" ? "powershell.exe" : "pwsh";
    return { program, args: ["-NoProfile", "-NonInteractive", "-Command", shellCommand], shellCommand, ...common };
  }
  // The shell fills in a plugin's folders, so it leaves those in single quotes as they are.
  const shellCommand = hook.command;
  const wrapped = withPrefix(env.CLAUDE_CODE_SHELL_PREFIX, shellCommand);
  const program = session.platform === "win32" ? (session.env.CLAUDE_CODE_GIT_BASH_PATH ?? "bash.exe") : "/bin/sh";
  return { program, args: ["-c", wrapped], shellCommand, ...common };
}

/** A prefix is a program, with any flags after it, that gets the whole command as one argument. */
function withPrefix(prefix: string | undefined, command: string): string {
  if (!prefix) return command;
  const flags = prefix.lastIndexOf(" -");
  return `${flags > 0 ? quote(prefix.slice(0, flags)) + prefix.slice(flags) : quote(prefix)} ${quote(command)}`;
}
