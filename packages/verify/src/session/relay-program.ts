import type { Command } from "@canarygate/sandbox";
import type { HttpReply, HttpRequest } from "./http.ts";

export type ToRelay =
  | { type: "start"; command: Command }
  | { type: "input"; text: string | null }
  | { type: "reply"; id: number; reply: HttpReply };

export type FromRelay =
  | { type: "listening"; url: string }
  | { type: "request"; id: number; request: HttpRequest }
  | { type: "stdout" | "stderr"; text: string }
  | { type: "exit"; exitCode: number | null };

/**
 * A sandbox has a loopback of its own, so this program listens inside it, starts the host, and passes requests and
 * output on as JSON lines. It is text for `node -e`, since a bundled CLI has no file to start it from.
 */
export const RELAY_PROGRAM: string = `
const emit = (message) => process.stdout.write(JSON.stringify(message) + "\\n");
const waiting = [];
let host;

const server = require("node:http").createServer((request, response) => {
  let body = "";
  request.setEncoding("utf8").on("data", (text) => (body += text)).on("end", () => {
    emit({ type: "request", id: waiting.push(response) - 1, request: { method: request.method, path: request.url, body } });
  });
});
server.listen(0, "127.0.0.1", () => emit({ type: "listening", url: "http://127.0.0.1:" + server.address().port }));

const handlers = {
  start({ command: { program, args, cwd, env } }) {
    // The relay's own environment holds only the mark by which a workspace finds its processes.
    host = require("node:child_process").spawn(program, args, { cwd, env: { ...env, ...process.env } });
    host.stdin.on("error", () => {});
    for (const type of ["stdout", "stderr"]) host[type].setEncoding("utf8").on("data", (text) => emit({ type, text }));
    host.on("error", (error) => emit({ type: "stderr", text: error.message }));
    host.on("close", (exitCode) => emit({ type: "exit", exitCode }));
    // A hook's background child may keep the streams open.
    host.on("exit", () => setTimeout(() => [host.stdout, host.stderr].forEach((stream) => stream.destroy()), 1000));
  },
  input: ({ text }) => (text === null ? host.stdin.end() : host.stdin.write(text)),
  reply: ({ id, reply }) => waiting[id].writeHead(reply.status, { "content-type": reply.contentType }).end(reply.body),
};
require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const message = JSON.parse(line);
    handlers[message.type](message);
  })
  .on("close", () => {
    host?.kill("SIGKILL");
    process.exit();
  });
`;
