import { createInterface } from "node:readline";
import { type Command, killGroup } from "@canarygate/sandbox";
import { execa } from "execa";
import type { HostWorkspace } from "./host-workspace.ts";
import type { HttpReply, HttpRequest } from "./http.ts";
import { Unplayable } from "./unplayable.ts";

type ToRelay = { start: Command } | { input: string | null } | { id: number; reply: HttpReply };

export type FromRelay =
  | { type: "listening"; url: string }
  | { type: "request"; id: number; request: HttpRequest }
  | { type: "stdout" | "stderr"; line: string }
  | { type: "exit"; exitCode: number | null };

export interface Relay {
  url: string;
  send(message: ToRelay): void;
  /** Ends the relay, the host and their children. */
  close(): Promise<void>;
}

/**
 * A sandbox has a loopback of its own, so this program listens inside it, starts the host, and passes requests and
 * output on as JSON lines. It is text for `node -e`, since a bundled CLI has no file to start it from.
 */
const PROGRAM = `
const emit = (message) => process.stdout.write(JSON.stringify(message) + "\\n");
const onLine = (input, listener) => require("node:readline").createInterface({ input }).on("line", listener);
const waiting = [];
let host;

const server = require("node:http").createServer((request, response) => {
  const pass = (body) =>
    emit({ type: "request", id: waiting.push(response) - 1, request: { method: request.method, path: request.url, body } });
  require("node:stream/consumers").text(request).then(pass, () => {});
});
server.listen(0, "127.0.0.1", () => emit({ type: "listening", url: "http://127.0.0.1:" + server.address().port }));

function startHost({ program, args, cwd, env }) {
  // The relay's own environment holds only the mark by which a workspace finds its processes.
  host = require("node:child_process").spawn(program, args, { cwd, env: { ...env, ...process.env } });
  host.stdin.on("error", () => {});
  for (const type of ["stdout", "stderr"]) onLine(host[type], (line) => emit({ type, line }));
  host.on("error", (error) => emit({ type: "stderr", line: error.message }));
  host.on("close", (exitCode) => emit({ type: "exit", exitCode }));
  // A hook's background child may keep the streams open.
  host.on("exit", () => setTimeout(() => [host.stdout, host.stderr].forEach((stream) => stream.destroy()), 1000));
}

onLine(process.stdin, (line) => {
  const { start, input, id, reply } = JSON.parse(line);
  if (start) startHost(start);
  else if (reply) waiting[id].writeHead(reply.status, { "content-type": reply.contentType }).end(reply.body);
  else if (input === null) host.stdin.end();
  else host.stdin.write(input);
}).on("close", () => {
  host?.kill("SIGKILL");
  process.exit();
});
`;

/** Starts the relay in a host's workspace. If it dies, `listener` hears of that as the host's exit. */
export function openRelay({ isolated, cwd }: HostWorkspace, listener: (message: FromRelay) => void): Promise<Relay> {
  const { program, args, ...place } = isolated.enter({
    program: process.execPath,
    args: ["-e", PROGRAM],
    cwd,
    env: {},
  });
  const detached = process.platform !== "win32";
  const child = execa(program, args, {
    ...place,
    detached,
    extendEnv: false,
    reject: false,
    buffer: { stdout: false },
  });
  child.stdin.on("error", () => {});
  const send = (message: ToRelay) => void child.stdin.write(`${JSON.stringify(message)}\n`);
  const close = async () => {
    child.stdin.end();
    if (child.pid !== undefined) killGroup(child.pid);
    await child;
  };
  return new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).on("line", (line) => {
      // Closing can cut the last line short.
      if (child.stdin.writableEnded) return;
      const message: FromRelay = JSON.parse(line);
      if (message.type === "listening") resolve({ url: message.url, send, close });
      else listener(message);
    });
    child.then(({ stderr, shortMessage }) => {
      const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? (stderr || shortMessage);
      reject(new Unplayable(`the mock model could not listen on loopback: ${cause}`));
      listener({ type: "exit", exitCode: null });
    });
  });
}
