import fc from "fast-check";
import { expect, it } from "vitest";
import { readStatus } from "../src/tree/status.ts";

const ID = "a".repeat(40);
const STARTS = [
  "? ",
  `1 .M N... 100644 100644 100644 ${ID} ${ID} `,
  `u UU N... 100644 100644 100644 100644 ${ID} ${ID} ${ID} `,
];

it("reads back any path from git's status, whatever it looks like", () => {
  const path = fc.string({ unit: fc.constantFrom(...'a é\n\t"?1u', "# branch.oid b"), minLength: 1 });
  const entries = fc.uniqueArray(fc.tuple(fc.constantFrom(...STARTS), path), { selector: ([, name]) => name });
  const property = fc.property(entries, (records) => {
    const output = [`# branch.oid ${ID}`, ...records.map((record) => record.join("")), ""].join("\0");
    const status = readStatus(() => output, "/project");
    expect([status?.head, ...(status?.suspects.keys() ?? [])]).toEqual([ID, ...records.map(([, name]) => name)]);
  });
  fc.assert(property, { seed: 1 });
});
