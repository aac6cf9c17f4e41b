import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import * as files from "../src/index.ts";

const root = realpathSync(mkdtempSync(join(tmpdir(), "files-")));
afterAll(() => rmSync(root, { recursive: true }));

test("a replaced file has its exact mode, and no draft is left, even after a failure", () => {
  const folder = join(root, "write/deep");
  files.replaceFile(join(folder, "a"), "\uFEFFné", { mode: 0o666 });
  mkdirSync(join(folder, "b"));
  expect(() => files.replaceFile(join(folder, "b"), "text")).toThrow();
  expect(readdirSync(folder)).toEqual(["a", "b"]);
  expect(statSync(join(folder, "a")).mode & 0o777).toBe(0o666);
  expect(files.readText(join(folder, "a"))).toBe("né");
  expect(files.readBytes(join(folder, "a"), 2)).toMatchObject({ why: "too-large" });
});

test("the PATH search passes over relative folders and files that can't be run", () => {
  files.replaceFile(join(root, "one/tool"), "", { mode: 0o644 });
  files.replaceFile(join(root, "two/tool"), "", { mode: 0o755 });
  const folders = files.searchPath({ PATH: `.::${root}/one:${root}/two` });
  expect(folders).toHaveLength(2);
  expect(files.findProgram("tool", folders)).toBe(join(root, "two/tool"));
});

test("paths are compared by whole names, and resolved where they don't exist yet", () => {
  expect(["/a", "/a/..b", "/ab", "/"].map((path) => files.isWithin("/a", path))).toEqual([true, true, false, false]);
  symlinkSync(root, join(root, "link"));
  expect(files.realPath(join(root, "link/new/file"))).toBe(join(root, "new/file"));
});

test("work that runs away is given up, and its own errors still surface", () => {
  expect(files.testBounded(/^(a+)+$/, `${"a".repeat(60)}!`)).toBeUndefined();
  expect(files.testBounded(/^(a+)+$/, "aa")).toBeUndefined();
  expect(files.testBounded(/^(b+)+$/, "bb")).toBe(true);
  expect(() => files.runBounded(() => JSON.parse("{"), 5000)).toThrow(SyntaxError);
});
