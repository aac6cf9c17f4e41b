import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, execute } from "../../../test/support/cli.ts";
import { createPlace } from "../../../test/support/place.ts";

function installedCopy() {
  const place = createPlace();
  cpSync(dirname(CLI), place.cwd, { recursive: true });
  return { ...place, help: () => execute(place, [process.execPath, "bin.js", "--help"]).stdout };
}

test("the build leaves a code cache, and the CLI runs without it and makes no other", () => {
  const { cwd, help } = installedCopy();
  rmSync(join(cwd, "main.cache"));
  expect(help()).toContain("Exit codes:");
  expect(readdirSync(cwd)).not.toContain("main.cache");
});

test("the cache never hides a patch, even one that keeps the length", () => {
  const { cwd, write, help } = installedCopy();
  write({ "main.js": readFileSync(join(cwd, "main.js"), "utf8").replaceAll("Exit codes:", "Exit CODES:") });
  expect(help()).toContain("Exit CODES:");
});
