import type { TestCase } from "./cases.ts";
import type { Revision } from "./revision.ts";

/** Maps each case after the changes to the case that it was before them. */
export type Origins = Map<TestCase, TestCase>;

/** The text without what a formatter may change. */
export function essence(source: string): string {
  return source.replace(/[\s"'`,;(){}]+/g, "");
}

/** Pairs cases by name and body, first within each file and then across files. */
export function pairCases(revisions: readonly Revision[]): Origins {
  const origins: Origins = new Map();
  const paired = new Set<TestCase>();
  const pair = (scope: readonly Revision[], keyOf: (testCase: TestCase) => string) => {
    const waiting = new Map<string, TestCase[]>();
    for (const old of scope.flatMap((revision) => revision.before.cases).reverse()) {
      const key = paired.has(old) ? "" : keyOf(old);
      if (key && !waiting.get(key)?.push(old)) waiting.set(key, [old]);
    }
    if (waiting.size === 0) return;
    for (const current of scope.flatMap((revision) => revision.after.cases)) {
      const old = origins.has(current) ? undefined : waiting.get(keyOf(current))?.pop();
      if (!old) continue;
      origins.set(current, old);
      paired.add(old);
    }
  };
  for (const revision of revisions) {
    pair([revision], ({ name, body }) => name + body);
    pair([revision], ({ name }) => name);
  }
  pair(revisions, ({ name }) => name.toLowerCase().replace(/^test|[\s_-]/g, ""));
  pair(revisions, ({ body }) => essence(body));
  return origins;
}
