import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canarygate } from "../../../test/support/cli.ts";
import { createPlace } from "../../../test/support/place.ts";

const withRules = () =>
  createPlace({ files: { ".claude/settings.json": { permissions: { deny: ["Bash(git push *)"] } } } });

test.for([
  [["run"], 0, "permission rules: 1 active"],
  [["explain", "git push"], 0, "decision: BLOCK by Bash(git push *)"],
  [["coverage"], 0, "gets through: git -C . push origin main"],
  [["coverage", "--require", "git"], 1, "have gaps: git"],
  [["coverage", "--require", "gti"], 2, "Did you mean git?"],
  [["explain", "ls", "--output", "out.sarif"], 2, "can't write out.sarif"],
  [["scan", "--output", "out.json", "--output", "text=./out.json"], 2, "names that file already"],
] as const)("with a deny rule and no hook, canarygate %j exits %d", ([args, code, words]) => {
  const result = canarygate(withRules(), [...args]);
  expect([result.code, (result.stdout + result.stderr).replace(/\s+/g, " ")]).toEqual([
    code,
    expect.stringContaining(words),
  ]);
});

test("coverage saves a page by the file's extension", () => {
  const place = withRules();
  canarygate(place, ["coverage", "--output", "gaps.html"]);
  expect(readFileSync(join(place.cwd, "gaps.html"), "utf8")).toMatch(/^<!doctype html>/);
});
