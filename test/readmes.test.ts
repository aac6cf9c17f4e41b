import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { execute } from "./support/cli.ts";
import { createPlace } from "./support/place.ts";
import { missingOutput, readmeExamples } from "./support/readme.ts";
import { libraries } from "./support/workspace.ts";

/** Runs code against the built libraries. It lies beside the project, which stays empty. */
function runExample(code: string) {
  const place = createPlace();
  const outside = dirname(place.cwd);
  mkdirSync(join(outside, "node_modules/@canarygate"), { recursive: true });
  for (const { dir, manifest } of libraries) symlinkSync(dir, join(outside, "node_modules", manifest.name), "junction");
  writeFileSync(join(outside, "example.mjs"), code);
  return execute(place, [process.execPath, join(outside, "example.mjs")]);
}

test.each(libraries)("the examples in the README of $name run", ({ dir }) => {
  const examples = readmeExamples(dir);
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    const { code, stdout, stderr } = runExample(example.code);
    expect(code, stderr).toBe(0);
    expect(missingOutput(example, stdout), `it printed:\n${stdout}`).toEqual([]);
  }
});

test("output that is wrong or out of order is noticed", () => {
  const example = { code: "", prints: ["1", "2"] };
  expect(["1\nx\n2\n", "2\n1\n", "10\n2\n"].map((stdout) => missingOutput(example, stdout))).toEqual([
    [],
    ["2"],
    ["1", "2"],
  ]);
});
