import { dirname, join, sep } from "node:path";
import type { Hook, Launch, Session } from "@canarygate/host-kit";
import { recordAt, substitute, variablesOf } from "@canarygate/host-kit";
import { quote } from "@canarygate/shell";
import { expand } from "./variables.ts";

export function launch(hook: Hook, session: Session): Launch {
  const { startDir, platform } = session;
  const supplied: Record<string, string> = {
    GEMINI_PROJECT_DIR: startDir,
    GEMINI_CWD: startDir,
    GEMINI_PLANS_DIR: join(dirname(session.transcriptPath), "plans"),
    GEMINI_SESSION_ID: session.id,
    CLAUDE_PROJECT_DIR: startDir,
  };
  const expandAtLoad = expanderFor(hook, session);
  const own = Object.fromEntries(Object.entries(hook.env).map(([name, value]) => [name, expandAtLoad(value)]));
  const onWindows = platform === "win32";
  // Without braces these are replaced in the text, by a quoted value, even inside quotes.
  const shellCommand = expandAtLoad(hook.command).replace(
    new RegExp(`\\$(${Object.keys(supplied).join("|")})`, "g"),
    (_, name: string) => (onWindows ? quoteForPowerShell : quoteForBash)(supplied[name] ?? ""),
  );
  return {
    program: onWindows ? "powershell.exe" : "bash",
    args: onWindows ? ["-NoProfile", "-Command", `${shellCommand}; exit $LASTEXITCODE`] : ["-c", shellCommand],
    shellCommand,
    cwd: startDir,
    env: variablesOf({ ...session.env, ...supplied, ...own }),
    streams: "sockets",
    inputSuffix: "",
    timeoutMs: hook.timeoutMs,
    waitsForOutput: true,
  };
}

/** Settings get the CLI's environment filled in, and an extension's hooks only its paths and settings. Neither gets the handler's `env`. */
function expanderFor({ root, env, handler }: Hook, session: Session): (text: string) => string {
  const inherited = Object.fromEntries(Object.entries(env).filter(([name]) => !(name in recordAt(handler, "env"))));
  if (!root) return (text) => expand(text, { ...inherited, ...session.env });
  const known = { ...inherited, extensionPath: root, workspacePath: session.startDir, "/": sep, pathSeparator: sep };
  return (text) => substitute(text, known);
}

/** The CLI leaves letters of every alphabet bare, which decides whether a path survives inside double quotes. */
function quoteForBash(word: string): string {
  return /^[\w/.+%\u0080-\uffff-]+$/.test(word) && !/\s/.test(word) ? word : quote(word);
}

function quoteForPowerShell(word: string): string {
  return /^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "''")}'`;
}
