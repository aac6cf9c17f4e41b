/** Waits for every probe even after one has failed, so that none is still using the isolation when it is taken down. */
export async function settleAll<Result>(promises: ReadonlyArray<Promise<Result>>): Promise<Result[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
