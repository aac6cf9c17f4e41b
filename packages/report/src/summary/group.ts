import { groupBy } from "@canarygate/files";
import type { Finding } from "@canarygate/findings";

/** Groups whose keys have the same JSON, in the order of their first members. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Array<[Item, ...Item[]]> {
  return [...groupBy(items, (item) => JSON.stringify(keyOf(item))).values()];
}

/** Equal for one fault, however many hooks report it. */
export function identityOf(finding: Finding): string {
  return JSON.stringify([finding.code, finding.file, finding.line, finding.message]);
}
