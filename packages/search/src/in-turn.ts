/** Tries each item in turn, until one gives a result. */
export async function firstAmong<Item, Result>(
  items: readonly Item[],
  attempt: (item: Item) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  for (const item of items) {
    const result = await attempt(item);
    if (result) return result;
  }
  return undefined;
}

export function firstOf<Result>(ways: ReadonlyArray<() => Promise<Result | undefined>>): Promise<Result | undefined> {
  return firstAmong(ways, (way) => way());
}
