import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { locator } from "../src/results/locate.ts";

const repository = () => createPlace({ files: { ".git/HEAD": "", "app/gate.sh": "", "shared/gate.sh": "" } }).cwd;

test("paths start at the repository's root, wherever it was checked out", () => {
  const root = repository();
  for (const workspace of [undefined, root, dirname(root), "/elsewhere"]) {
    const locate = locator(join(root, "app"), workspace);
    const files = ["gate.sh", join(root, "shared/gate.sh"), "/outside/gate.sh"];
    expect(files.map(locate)).toEqual(["app/gate.sh", "shared/gate.sh", "/outside/gate.sh"]);
  }
});

test("without a repository, they start at the workspace", () => {
  const { cwd } = createPlace();
  expect(locator(cwd, dirname(cwd))("gate.sh")).toBe("project/gate.sh");
});

test("a link gives way to its target, unless that lies outside", () => {
  const root = repository();
  symlinkSync("shared", join(root, "hooks"));
  symlinkSync(dirname(root), join(root, "away"));
  expect(["hooks/gate.sh", "away/gate.sh"].map(locator(root, root))).toEqual(["shared/gate.sh", "away/gate.sh"]);
});
