import { expect, it } from "vitest";
import { changesOfCommand } from "../src/index.ts";

it.each([
  [19_000, false],
  [21_000, true],
])("with a glob over %d entries, it is %s that a limit is reported", (entries, expected) => {
  const names = Array.from({ length: entries }, (_, index) => `${index}.txt`);
  let limited = false;
  changesOfCommand("rm *.test.js", {
    cwd: "/project",
    read: () => undefined,
    list: (path) => (path === "/project" ? names : undefined),
    onLimit() {
      limited = true;
    },
  });
  expect(limited).toBe(expected);
});
