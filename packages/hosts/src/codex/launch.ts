import { basename, join } from "node:path";
import type { Hook, Launch, Session } from "@canarygate/host-kit";
import { substitute, textOf, variablesOf } from "@canarygate/host-kit";
import { userPaths } from "./user-paths.ts";

export function launch(hook: Hook, session: Session): Launch {
  const onWindows = session.platform === "win32";
  const plugin = pluginVariables(hook, session);
  const shellCommand = substitute((onWindows && textOf(hook.handler.commandWindows)) || hook.command, plugin);
  return {
    program: onWindows ? (session.env.COMSPEC ?? "cmd.exe") : session.loginShell,
    args: [onWindows ? "/C" : "-c", shellCommand],
    shellCommand,
    cwd: session.startDir,
    env: variablesOf({ ...session.env, ...hook.env, ...plugin }),
    streams: "pipes",
    inputSuffix: "",
    timeoutMs: hook.timeoutMs,
    waitsForOutput: true,
  };
}

/** Codex names the data folder, and leaves it to the hook to make it. */
function pluginVariables({ root, plugin }: Hook, session: Session): Record<string, string> {
  if (!root) return {};
  const data = join(userPaths(session).plugins, "data", (plugin ?? basename(root)).replace("@", "-"));
  return { PLUGIN_ROOT: root, CLAUDE_PLUGIN_ROOT: root, PLUGIN_DATA: data, CLAUDE_PLUGIN_DATA: data };
}
