import { type Hook, type HookRun, type HostName, hostNamed, type Session } from "../src/index.ts";

export const session: Session = {
  id: "session",
  startDir: "/code/app",
  cwd: "/code/app",
  home: "/home/dev",
  env: { PATH: "/usr/bin", HOME: "/home/dev" },
  platform: "linux",
  loginShell: "/bin/zsh",
  transcriptPath: "/home/dev/transcript.jsonl",
};

export function hookOn(host: HostName, fields: Partial<Hook> = {}): Hook {
  const file = "/code/app/settings.json";
  return {
    id: "hook",
    host,
    scope: "project",
    file,
    pointer: "",
    position: { file, line: 1, column: 1 },
    event: hostNamed(host).events[0]?.name ?? "",
    matcher: "",
    type: "command",
    command: "gate",
    timeoutMs: 1000,
    background: false,
    env: {},
    handler: {},
    loaded: true,
    problems: [],
    ...fields,
  };
}

/** An object is printed on stdout as JSON, and a string as it is. */
export function ran(stdout: string | object, exitCode: number | null = 0, stderr = ""): HookRun {
  return { stdout: typeof stdout === "string" ? stdout : JSON.stringify(stdout), exitCode, stderr, timedOut: false };
}
