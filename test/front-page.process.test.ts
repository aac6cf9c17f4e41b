import { expect, test } from "vitest";
import { execute } from "./support/cli.ts";
import { createPlace } from "./support/place.ts";
import { ROOT, readRootFile } from "./support/workspace.ts";

const steady = (text: string) =>
  text
    .replace(/CANARYGATE-\w{8}/g, "MARKER")
    .replace(/\(\d+\.\d+s\)/g, "(TIME)")
    .replace(/\s+/g, " ");

test("the README's report is what the demo prints", () => {
  const [, shown = ""] = /```\n(HOOK.*?)…\n```/s.exec(readRootFile("README.md")) ?? [];
  const { stdout } = execute(createPlace(), [process.execPath, `${ROOT}/scripts/demo.mjs`]);
  expect(shown).toContain("WIRED-BUT-DEAD");
  // Without a sandbox the observer is read but not run, and its row says so.
  for (const part of shown.split(/PostToolUse.*/)) expect(steady(stdout)).toContain(steady(part));
});

test("CI runs the README's commands", () => {
  const commands = [...readRootFile("README.md").matchAll(/^npx -y pnpm@\S+ ([^#\n]*?) *(?:#|$)/gm)].map(
    ([, rest]) => rest,
  );
  expect(commands).toEqual(["-s demo", "test"]);
  for (const command of commands) expect(readRootFile(".ci/run").split("\n")).toContain(`pnpm ${command}`);
});
