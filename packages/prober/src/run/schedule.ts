import { availableParallelism, cpus } from "node:os";
import pLimit from "p-limit";
import type { AuditOptions } from "../model/options.ts";

/** Even on one core, a hook that sleeps shouldn't hold up the rest. */
const USUAL_AT_ONCE = Math.min(Math.max(availableParallelism(), 2), 8);

/** Hooks that only wait, as for a time-out, leave room for this many more. */
const MOST_WAITING = 10;
/** A count of cores, and no share of them, as a container sees many that it may not use. */
const IDLE_CORES = 0.75;
const IDLE_CHECK_MS = 500;
/** The searches of one run share this much time. */
const RUN_LIMIT_MS = 90_000;
/** Most searches end long before their share is spent, so each is promised more than an equal part. */
const OVERBOOKING = 2;
const LEAST_SHARE_MS = 4000;

/** Each call gives the next of `gates` searches its share of the time that is left. */
export function timeSharer(gates: number, now: () => number = () => performance.now()): () => number {
  const end = now() + RUN_LIMIT_MS;
  let waiting = gates;
  return () => Math.max(LEAST_SHARE_MS, ((end - now()) * USUAL_AT_ONCE * OVERBOOKING) / Math.max(waiting--, 1));
}

/** Runs one piece of work when there is room for it. */
export type Schedule = <Result>(id: string, work: () => Promise<Result>) => Promise<Result>;

/**
 * Schedules `total` pieces of work, tells of their progress, and starts none once the caller has given up. Without `atOnce`, more of
 * them start while the machine is idle.
 */
export function scheduler(
  total: number,
  { signal, onProgress }: Pick<AuditOptions, "signal" | "onProgress">,
  atOnce?: number,
): Schedule {
  const least = atOnce ?? USUAL_AT_ONCE;
  const limit = pLimit(least);
  const busyCores = loadMeter();
  const timer = setInterval(() => {
    const hasRoom = atOnce === undefined && busyCores() < IDLE_CORES && limit.pendingCount > 0;
    limit.concurrency = hasRoom ? Math.min(limit.activeCount + 1, least + MOST_WAITING) : least;
    if (limit.activeCount === 0) clearInterval(timer);
  }, IDLE_CHECK_MS).unref();
  let done = 0;
  return (id, work) =>
    limit(() => {
      signal?.throwIfAborted();
      onProgress?.({ done, total, id });
      return work().finally(() => done++);
    });
}

/** Each call gives how many cores were busy since the last one. */
function loadMeter(): () => number {
  let last = { idle: 0, all: 0 };
  return () => {
    const times = cpus().map((cpu) => cpu.times);
    const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
    const [before, now] = [last, { idle: sum(times.map(({ idle }) => idle)), all: sum(times.flatMap(Object.values)) }];
    last = now;
    return before.all > 0
      ? times.length * (1 - (now.idle - before.idle) / (now.all - before.all))
      : Number.POSITIVE_INFINITY;
  };
}

/** Waits for every probe even after one has failed, so that none is still using the isolation when it is taken down. */
export async function settleAll<Result>(promises: ReadonlyArray<Promise<Result>>): Promise<Result[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
