import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { findProgram } from "@canarygate/files";
import { SYSTEM_FOLDERS } from "./isolation/programs.ts";
import type { Workspace } from "./isolation/workspace.ts";

const TIMEOUT_MS = 20_000;

/** Each takes a file and a port, tries both, and prints how the connection went. Bash starts far sooner than Node. */
const IN_BASH = `: >"$1"; if : <>"/dev/tcp/127.0.0.1/$2"; then echo connected; else echo refused; fi`;
const IN_NODE = `const [file, port] = process.argv.slice(1);
fs.writeFile(file, "", () => {});
const socket = net.connect(port, "127.0.0.1", () => { console.log("connected"); socket.destroy(); });
socket.on("error", () => console.log("refused"));`;

export interface SelfTest {
  /** The project's folder in the workspace. */
  cwd: string;
  /** A folder of ours that the workspace can see, but must not be able to change. */
  outside: string;
  /** False for a sandbox that lets this machine's loopback through on purpose. */
  offline: boolean;
}

/**
 * Throws unless a program starts in the workspace, can't write outside it, and can't reach a listener of ours on
 * loopback. A sandbox that fails the first would make healthy hooks look broken.
 */
export async function testSandbox(workspace: Workspace, { cwd, outside, offline }: SelfTest): Promise<void> {
  const file = join(outside, "self-test");
  const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  try {
    await once(listener, "listening");
    const target = [file, String((listener.address() as AddressInfo).port)];
    const bash = findProgram("bash", SYSTEM_FOLDERS);
    const command = bash
      ? { program: bash, args: ["--norc", "-c", IN_BASH, "bash", ...target] }
      : { program: process.execPath, args: ["-e", IN_NODE, ...target] };
    const { stdout, stderr, startError } = await workspace.run({
      ...command,
      cwd,
      env: {},
      input: "",
      timeoutMs: TIMEOUT_MS,
    });
    if (existsSync(file)) throw new Error("the sandbox let a write outside it through");
    if (stdout === "connected\n" && offline) throw new Error("the sandbox let a connection through");
    if (!/^(?:connected|refused)\n$/.test(stdout)) throw new Error(startError ?? stderr.split("\n")[0]);
  } finally {
    listener.close();
    rmSync(file, { force: true });
  }
}
