import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { AuditOptions } from "../model/options.ts";

/** Even on one core, a hook that sleeps shouldn't hold up the rest. */
const USUAL_AT_ONCE = Math.min(Math.max(availableParallelism(), 2), 8);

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
