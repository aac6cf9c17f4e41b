import { explain } from "@canarygate/prober";
import { expect, test } from "vitest";
import { layOutCase, protocolCases } from "./cases.ts";

test("each case has an id of its own, which starts with its host", () => {
  expect(protocolCases.filter(({ id, host }) => !id.startsWith(`${host}-`))).toEqual([]);
  expect(new Set(protocolCases.map(({ id }) => id)).size).toBe(protocolCases.length);
});

for (const one of protocolCases)
  test(`explain gives the recorded outcome of ${one.id}`, async () => {
    expect((await explain(layOutCase(one))).outcome, one.note).toBe(one.outcome);
  });
