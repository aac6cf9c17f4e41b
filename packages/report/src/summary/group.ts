import type { Finding } from "@canarygate/findings";

type Group<Item> = [Item, ...Item[]];

/** Groups in the order of their first members. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Array<Group<Item>> {
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Equal for one fault, however many hooks report it. */
export function identityOf(finding: Finding): string {
  return JSON.stringify([finding.code, finding.file, finding.line, finding.message]);
}
