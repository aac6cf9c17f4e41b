import { readdirSync } from "node:fs";
import { join } from "node:path";
import { catalogue } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { collectExamples } from "../rules/support/test-rule.ts";
import { ROOT } from "../support/workspace.ts";
import { page } from "./page.ts";

const codes = Object.keys(catalogue).sort();
const examples = await collectExamples();

function namesIn(folder: string): string[] {
  const files = readdirSync(join(ROOT, folder)).filter((file) => file.endsWith(".ts") && file !== "index.ts");
  return files.map((file) => file.replace(/\..*/, "")).sort();
}

test("each rule has a file, a line in the registry, and a test file with an example", () => {
  expect(namesIn("packages/scanner/src/rules")).toEqual(codes);
  expect(namesIn("test/rules")).toEqual(codes);
  expect(examples.map(([code]) => code)).toEqual(codes);
});

test("docs/findings.md is up to date", async () => {
  await expect(page(examples)).toMatchFileSnapshot(join(ROOT, "docs/findings.md"));
});
