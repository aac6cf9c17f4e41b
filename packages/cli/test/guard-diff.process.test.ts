import { expect, it } from "vitest";
import { CLI, canarygate } from "../../../test/support/cli.ts";
import { createPlace, type Place } from "../../../test/support/place.ts";

const KEY = ["gh", "p_", "Zx81mQw4Lk0T", "b7VnR2cHy5Js", "E9aDu3GfP6oW"].join("");
const SKIP = "sed -i 's/^it(/it.skip(/' test/a.test.js";

const project = () =>
  createPlace({ git: true, files: { "test/a.test.js": 'it("adds", () => {\n  expect(1 + 1).toBe(2);\n});\n' } });
const diff = (place: Place, ...args: string[]) => canarygate(place, ["guard", "diff", ...args]);
const codes = (place: Place, ...args: string[]) =>
  JSON.parse(diff(place, ...args, "--format", "json").stdout).findings.map(({ code }: { code: string }) => code);

it("compares the work tree, the index or a range", () => {
  const place = project();
  expect(diff(place)).toMatchObject({ code: 0, stdout: expect.stringContaining("No secret") });
  place.sh(`${SKIP}; git add -A; echo ${KEY} > new.txt`);
  expect([codes(place), codes(place, "--staged")]).toEqual([["github-token", "test-skipped"], ["test-skipped"]]);
  place.sh("git commit -qm skip");
  expect([codes(place, "HEAD~1...HEAD"), codes(place)]).toEqual([["test-skipped"], ["github-token"]]);
});

it.each(["text", "json", "sarif", "junit", "github", "markdown"])(
  "fails in the format %s, and shows no secret",
  (format) => {
    const place = project();
    place.sh(`echo ${KEY} > leak.txt`);
    const { code, stdout } = diff(place, "--format", format);
    expect([code, stdout.includes("leak.txt"), stdout.includes(KEY)]).toEqual([1, true, false]);
  },
);

it("names the files that are too large to search, and doesn't take them for deleted", () => {
  const place = project();
  place.sh("truncate -s 33M test/a.test.js dump.sql");
  expect([codes(place), diff(place).code]).toEqual([["file-not-searched", "file-not-searched"], 0]);
});

it("applies the config only once it is trusted", () => {
  const place = project();
  place.write({ ".canarygate.json": { guard: { allow: [{ rule: "test-skipped" }] } } });
  place.sh(SKIP);
  expect([codes(place), codes(place, "--assume-trusted")]).toEqual([["test-skipped", "config-not-applied"], []]);
});

it("sees what `git commit -a` is about to commit", () => {
  const place = project();
  place.write({ ".git/hooks/pre-commit": `#!/bin/sh\nexec '${process.execPath}' '${CLI}' guard diff --staged\n` });
  expect(place.sh(`${SKIP}; git commit -qam skip 2>&1 || echo stopped`)).toMatch(/it\.skip[\s\S]*stopped/);
});

it("works before the first commit, and refuses what git can't compare", () => {
  const place = createPlace();
  expect(diff(place)).toMatchObject({ code: 2, stderr: expect.stringContaining("not in a git repository") });
  place.sh(`git init -q; echo ${KEY} > a.txt; git add -A`);
  expect(codes(place)).toEqual(["github-token"]);
  expect(diff(place, "mian")).toMatchObject({ code: 2, stderr: expect.stringContaining('can\'t compare "mian"') });
});

it("takes --cached for --staged, and says that it compared what is staged", () => {
  const place = project();
  place.sh(`${SKIP}; git add -A; git tag base; echo ${KEY} > new.txt`);
  expect(codes(place, "--cached")).toEqual(["test-skipped"]);
  expect(diff(place, "--staged", "base").stdout).toContain("the staged changes against base");
});

it.each([
  [["base...mian"], 'No branch, tag or commit is called "mian".'],
  [["mian.."], 'No branch, tag or commit is called "mian".'],
  [["base...HEAD"], '"base" and "HEAD" have no merge base.'],
  [["--staged", "base..HEAD"], "takes no `a..b`"],
  [["--cached", "HEAD...HEAD"], "takes no `a..b`"],
])("says what is wrong with %j", (args, words) => {
  const place = project();
  place.sh("git tag base; git checkout -q --orphan apart; git commit -qm apart");
  const { code, stderr } = diff(place, ...args);
  expect([code, stderr.replace(/\s+/g, " ")]).toEqual([2, expect.stringContaining(words)]);
});
