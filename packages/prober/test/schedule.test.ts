import { cpus } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { scheduler, timeSharer } from "../src/run/schedule.ts";

vi.mock("node:os", () => ({ availableParallelism: () => 2, cpus: vi.fn() }));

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

test.for([
  ["idle", 12],
  ["user", 2],
] as const)("while the processors' time is %s, %d hooks that never end get started", async ([kind, expected]) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const times = { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 };
  vi.mocked(cpus).mockImplementation(() => [{ model: "", speed: 0, times: { ...times, [kind]: Date.now() } }]);
  const work = vi.fn(() => new Promise(() => {}));
  const schedule = scheduler(20, {});
  for (let index = 0; index < 20; index++) void schedule(`${index}`, work);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(work).toHaveBeenCalledTimes(expected);
});
