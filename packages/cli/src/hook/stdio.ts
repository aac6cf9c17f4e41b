import { readSync, writeSync } from "node:fs";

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

export function readInput(): Buffer {
  let buffer = Buffer.allocUnsafe(65_536);
  for (let filled = 0; ; ) {
    if (filled === buffer.length) buffer = Buffer.concat([buffer], 2 * filled);
    const length = patiently(() => readSync(0, buffer, filled, buffer.length - filled, null));
    if (length === 0) return buffer.subarray(0, filled);
    filled += length;
  }
}

export function writeReply(reply: object): void {
  let rest = Buffer.from(`${JSON.stringify(reply)}\n`);
  while (rest.length > 0) rest = rest.subarray(patiently(() => writeSync(1, rest)) || rest.length);
}
