#!/usr/bin/env node
import { readSync, writeSync } from "node:fs";
import { handleInput } from "@canarygate/guard";
import { guardHosts, type HostName } from "@canarygate/hosts/guard";

// `process.stdin` and `process.stdout` take longer to set up than most events take to answer.

/** A host may hand us streams that don't block. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return 0;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function readInput(): Buffer {
  const chunks: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(65_536);
  for (;;) {
    const length = patiently(() => readSync(0, buffer));
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  }
}

function writeReply(reply: object): void {
  let rest = Buffer.from(`${JSON.stringify(reply)}\n`);
  while (rest.length > 0) rest = rest.subarray(patiently(() => writeSync(1, rest)) || rest.length);
}

function answer(): Promise<object> {
  const { env, argv, platform } = process;
  const [, host = ""] = /--host[ =](\S+)/.exec(argv.slice(2).join(" ")) ?? [];
  if (!Object.hasOwn(guardHosts, host)) {
    return Promise.resolve({ systemMessage: `canarygate-hook needs --host ${Object.keys(guardHosts).join("|")}` });
  }
  const home = (platform === "win32" ? env.USERPROFILE : env.HOME) || process.getBuiltinModule("node:os").homedir();
  return handleInput(readInput(), { host: host as HostName, home, env });
}

Promise.resolve()
  .then(answer)
  .then(writeReply, () => writeReply({}));
