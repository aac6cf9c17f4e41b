import { createInterface } from "node:readline";
import { killGroup } from "@canarygate/sandbox";
import { execa } from "execa";
import type { HostWorkspace } from "./host-workspace.ts";
import { type FromRelay, RELAY_PROGRAM, type ToRelay } from "./relay-program.ts";
import { Unplayable } from "./unplayable.ts";

export interface Relay {
  url: string;
  send(message: ToRelay): void;
  /** Ends the relay, the host and their children. */
  close(): Promise<void>;
}

/** Starts the relay in a host's workspace. If it dies, `listener` hears of that as the host's exit. */
export async function openRelay(
  { isolated: workspace, world }: HostWorkspace,
  listener: (message: FromRelay) => void,
): Promise<Relay> {
  const cwd = workspace.inward(world.cwd);
  const command = workspace.enter({ program: process.execPath, args: ["-e", RELAY_PROGRAM], cwd, env: {} });
  const child = execa(command.program, command.args, {
    cwd: command.cwd,
    env: command.env,
    extendEnv: false,
    detached: process.platform !== "win32",
    reject: false,
    buffer: { stdout: false },
  });
  child.stdin.on("error", () => {});

  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stdout }).on("line", (line) => {
      // Closing can cut the last line short.
      if (child.stdin.writableEnded) return;
      const message: FromRelay = JSON.parse(line);
      if (message.type === "listening") resolve(message.url);
      else listener(message);
    });
    child.then(({ stderr, shortMessage }) => {
      const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? (stderr || shortMessage);
      reject(new Unplayable(`the mock model could not listen on loopback: ${cause}`));
      listener({ type: "exit", exitCode: null });
    });
  });
  return {
    url,
    send: (message) => void child.stdin.write(`${JSON.stringify(message)}\n`),
    async close() {
      child.stdin.end();
      if (child.pid !== undefined) killGroup(child.pid);
      await child;
    },
  };
}
