import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { AuditOptions } from "../model/options.ts";

/** Even on one core, a hook that sleeps shouldn't hold up the rest. */
const USUAL_AT_ONCE = Math.min(Math.max(availableParallelism(), 2), 8);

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

/** Schedules `total` pieces of work, tells of their progress, and starts none once the caller has given up. */
export function scheduler(
  total: number,
  { signal, onProgress }: Pick<AuditOptions, "signal" | "onProgress">,
  atOnce: number = USUAL_AT_ONCE,
): Schedule {
  const limit = pLimit(atOnce);
  let done = 0;
  return (id, work) =>
    limit(() => {
      signal?.throwIfAborted();
      onProgress?.({ done, total, id });
      return work().finally(() => done++);
    });
}

/** Waits for every probe even after one has failed, so that none is still using the isolation when it is taken down. */
export async function settleAll<Result>(promises: ReadonlyArray<Promise<Result>>): Promise<Result[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
