/** The surroundings of an agent's session. Paths are absolute. */
export interface Session {
  id: string;
  /** The folder that the host was started in. */
  startDir: string;
  /** The agent's working directory now. */
  cwd: string;
  home: string;
  /** The host's own environment. */
  env: Record<string, string | undefined>;
  platform: NodeJS.Platform;
  /** The account's login shell. */
  loginShell: string;
  transcriptPath: string;
}

/** How a host starts a command hook. */
export interface Launch {
  program: string;
  args: string[];
  /** The command after the host's own substitutions. Absent where no shell reads it. */
  shellCommand?: string;
  /** A script that the host makes executable before it starts the command. */
  makesExecutable?: string;
  cwd: string;
  /** The whole environment. */
  env: Record<string, string>;
  /** The folder for a plugin's own data, which the host creates first. */
  dataFolder?: string;
  /** On Linux, `/dev/stdin` and its kin can be opened on pipes, but not on sockets. */
  streams: "sockets" | "pipes";
  /** What follows the payload's JSON on stdin. */
  inputSuffix: string;
  timeoutMs: number;
  /** The host waits until the hook's children close its output, and not only until it exits. */
  waitsForOutput: boolean;
}
