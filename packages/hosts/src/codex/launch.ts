import type { Hook, Launch, Session } from "@canarygate/host-kit";
import { textOf, variablesOf } from "@canarygate/host-kit";

export function launch(hook: Hook, session: Session): Launch {
  const onWindows = session.platform === "win32";
  const shellCommand = (onWindows && textOf(hook.handler.commandWindows)) || hook.command;
  return {
    program: onWindows ? (session.env.COMSPEC ?? "cmd.exe") : session.loginShell,
    args: [onWindows ? "/C" : "-c", shellCommand],
    shellCommand,
    cwd: session.startDir,
    env: variablesOf({
      ...session.env,
      ...hook.env,
      ...(hook.root && { PLUGIN_ROOT: hook.root, CLAUDE_PLUGIN_ROOT: hook.root }),
    }),
    streams: "pipes",
    inputSuffix: "",
    timeoutMs: hook.timeoutMs,
    waitsForOutput: true,
  };
}
