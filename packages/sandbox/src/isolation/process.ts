import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import type { Job, JobResult } from "./workspace.ts";

/** How much of each stream is kept. */
const OUTPUT_LIMIT_BYTES = 4 << 20;
/** A hook that writes this much is not going to stop. */
const FLOOD_BYTES = 16 * OUTPUT_LIMIT_BYTES;
/** How long after an exit to wait for output that a background child keeps open. */
const DRAIN_MS = 100;

/**
 * Runs a job in a process group of its own, and ends that group whatever happens. Node's own time-out would signal
 * only the shell, and leave its children running.
 */
export async function runProcess(job: Job, signal?: AbortSignal): Promise<JobResult> {
  signal?.throwIfAborted();
  const child = await start(job);
  if (child instanceof Error) {
    const startError = child.message;
    return { exitCode: null, stdout: "", stderr: "", timedOut: false, startError, durationMs: 0, truncated: false };
  }
  const started = performance.now();

  let cutShort = () => {};
  const cut = new Promise<void>((resolve) => {
    cutShort = () => resolve();
  });
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    cutShort();
  }, job.timeoutMs);
  signal?.addEventListener("abort", cutShort);
  const stdout = capture(child.stdout, cutShort);
  const stderr = capture(child.stderr, cutShort);
  // A hook may exit without reading its input.
  child.stdin.on("error", () => {}).end(job.input);

  let durationMs: number | undefined;
  const exited = new Promise<void>((resolve) => child.once("exit", () => resolve()));
  const drained = Promise.all([stdout.closed, stderr.closed]);
  const finished = exited.then(() => {
    durationMs = performance.now() - started;
    if (job.waitsForOutput) return drained;
    clearTimeout(timer);
    return Promise.race([drained, settle()]);
  });
  await Promise.race([finished, cut]);

  const exitCode = timedOut ? null : child.exitCode;
  durationMs = timedOut || durationMs === undefined ? performance.now() - started : durationMs;
  clearTimeout(timer);
  signal?.removeEventListener("abort", cutShort);
  if (child.pid !== undefined) killGroup(child.pid);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  await exited;
  signal?.throwIfAborted();
  const truncated = stdout.truncated() || stderr.truncated();
  return { exitCode, stdout: stdout.text(), stderr: stderr.text(), timedOut, durationMs, truncated };
}

/** Node throws some reasons for not starting a program, such as too long an argument, and emits the others. */
async function start({ program, args, cwd, env }: Job): Promise<ChildProcessWithoutNullStreams | Error> {
  try {
    const child = spawn(program, args, { cwd, env, detached: process.platform !== "win32" });
    await once(child, "spawn");
    return child;
  } catch (error) {
    return error as Error;
  }
}

export function killGroup(pid: number): void {
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  else kill(-pid);
}

export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Waits a moment, and then for one more round of reads, which a busy event loop runs after its timers. */
async function settle(): Promise<void> {
  await delay(DRAIN_MS, undefined, { ref: false });
  await new Promise(setImmediate);
}

function capture(stream: Readable, onFlood: () => void) {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on("data", (chunk: Buffer) => {
    if (size < OUTPUT_LIMIT_BYTES) chunks.push(chunk);
    size += chunk.length;
    if (size > FLOOD_BYTES) onFlood();
  });
  return {
    closed: new Promise((resolve) => stream.once("close", resolve)),
    text: () => Buffer.concat(chunks).toString("utf8", 0, OUTPUT_LIMIT_BYTES),
    truncated: () => size > OUTPUT_LIMIT_BYTES,
  };
}
