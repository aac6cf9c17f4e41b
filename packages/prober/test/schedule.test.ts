import { expect, test } from "vitest";
import { timeSharer } from "../src/run/schedule.ts";

/** The shares of `gates` searches, one after another, that each take this part of theirs. */
function shares(gates: number, part: number): number[] {
  let now = 0;
  const next = timeSharer(gates, () => now);
  return Array.from({ length: gates }, () => {
    const share = next();
    now += share * part;
    return share;
  });
}

test("a few gates each get more than a search may take anyway", () => {
  expect(Math.min(...shares(4, 0))).toBeGreaterThan(60_000);
});

test("the time that quick searches leave goes to the later ones", () => {
  const [first = 0, second = 0] = shares(100, 0);
  expect(second).toBeGreaterThanOrEqual(first);
  expect(shares(100, 0).at(-1)).toBeGreaterThan(60_000);
});

test("a search that starts after the run's time is spent still gets a little", () => {
  expect(shares(100, 1).at(-1)).toBe(4000);
});
