import fc from "fast-check";
import { expect, it } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { matchesSegment } from "../src/wildcard.ts";

const AS_REGEX = { a: "a", b: "b", "*": ".*", "?": ".", "[ab]": "[ab]", "[!a]": "[^a]", "[b-c]": "[b-c]" };

it("matches a name as the glob's regex would", () => {
  const glob = fc.array(fc.constantFrom(...Object.entries(AS_REGEX)), { maxLength: 5 });
  const property = fc.property(fc.string({ unit: fc.constantFrom(..."abc"), maxLength: 5 }), glob, (name, parts) => {
    const regex = new RegExp(`^${parts.map(([, source]) => source).join("")}$`);
    expect(matchesSegment(parts.map(([written]) => written).join(""), name)).toBe(regex.test(name));
  });
  fc.assert(property, { seed: 1, numRuns: runs(1000) });
});
