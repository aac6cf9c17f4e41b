import { dirname, join, sep } from "node:path";
import type { Hook, Launch, Session } from "@canarygate/host-kit";
import { lookUp, variablesOf } from "@canarygate/host-kit";
import { quote } from "@canarygate/shell";

export function launch(hook: Hook, session: Session): Launch {
  const { startDir, platform } = session;
  const supplied: Record<string, string> = {
    GEMINI_PROJECT_DIR: startDir,
    GEMINI_CWD: startDir,
    GEMINI_PLANS_DIR: join(dirname(session.transcriptPath), "plans"),
    GEMINI_SESSION_ID: session.id,
    CLAUDE_PROJECT_DIR: startDir,
  };
  const own = Object.fromEntries(
    Object.entries(hook.env).map(([name, value]) => [name, expandAtLoad(value, hook, session)]),
  );
  const onWindows = platform === "win32";
  // Without braces these are replaced in the text, by a quoted value, even inside quotes.
  const shellCommand = expandAtLoad(hook.command, hook, session).replace(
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

/** The CLI fills in its own environment when it loads the settings, blind to shell quoting. */
function expandAtLoad(text: string, { root }: Hook, { env, startDir }: Session): string {
  const known = { ...env, ...(root && { extensionPath: root, workspacePath: startDir, "/": sep, pathSeparator: sep }) };
  return text.replace(
    /\$(?:(\w+)|\{([\w/]+)(?::-([^}]{0,4096}))?\})/g,
    (whole, bare?: string, braced?: string, fallback?: string) => {
      const value = lookUp(known, bare ?? braced);
      return value || (fallback ?? value ?? whole);
    },
  );
}

/** The CLI leaves letters of every alphabet bare, which decides whether a path survives inside double quotes. */
function quoteForBash(word: string): string {
  return /^[\w/.+%\u0080-\uffff-]+$/.test(word) && !/\s/.test(word) ? word : quote(word);
}

function quoteForPowerShell(word: string): string {
  return /^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "''")}'`;
}
