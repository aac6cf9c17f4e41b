import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canarygate } from "../../../test/support/cli.ts";
import { createPlace } from "../../../test/support/place.ts";
import { GATE, projectWithGate, settingsWith } from "./support/projects.ts";

test.each([
  [[], "run"],
  [["run"], "run"],
  [["--settings", ".claude/settings.json", "scan", "--isolation", "copy"], "scan"],
  [["probe", "--hook", "PreToolUse[Bash]#0"], "run"],
])("%j exits 0 on a live gate and 1 on a dead one", (args, kind) => {
  const results = [2, 1].map((exit) => canarygate(projectWithGate(exit), [...args, "--format", "json"]));
  expect(results.map(({ code, stdout, stderr }) => [code, JSON.parse(stdout).kind, stderr])).toEqual([
    [0, kind, ""],
    [1, kind, ""],
  ]);
});

test.each(["scan", "run"])("%s exits 1 where there are no hooks", (command) => {
  expect(canarygate(createPlace(), [command])).toMatchObject({ code: 1, stdout: expect.stringContaining("No hooks") });
});

test("a file that can't be parsed is fatal, and the rest is still reported", () => {
  const { code, stdout } = canarygate(projectWithGate(2, { ".claude/settings.local.json": "{\n  oops" }), []);
  expect(code).toBe(2);
  expect(stdout).toMatch(/PreToolUse\[Bash\]#0 +OK[\s\S]*settings\.local\.json:2/);
});

test("scan executes nothing", () => {
  const place = projectWithGate(2, { ".claude/settings.json": settingsWith(`touch ran; ${GATE}`) });
  expect(canarygate(place, ["scan"]).stdout).toContain("UNPROVEN");
  expect(existsSync(join(place.cwd, "ran"))).toBe(false);
});

test("--marker and --isolation reach the audit", () => {
  const { stdout } = canarygate(projectWithGate(2), ["--marker", "MINE-1", "--isolation", "copy", "--format", "json"]);
  expect(JSON.parse(stdout)).toMatchObject({ marker: "MINE-1", isolation: { kind: "copy" } });
});

test("an unknown hook id is a plain error", () => {
  const result = canarygate(projectWithGate(2), ["probe", "--hook", "Stop[]#7"]);
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining("Stop[]#7") });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test("explain exits 0 whatever the outcome", () => {
  const place = projectWithGate(2);
  const piped = ["--event", "PreToolUse", "--tool", "Bash", "--input", "-"];
  const results = [["git push --force"], ["git status"], piped].map((args) =>
    canarygate(place, ["explain", ...args, "--format", "json"], { stdin: '{"command": "git push --force"}' }),
  );
  expect(results.map(({ code, stdout }) => `${code} ${JSON.parse(stdout).outcome}`)).toEqual([
    "0 block",
    "0 allow",
    "0 block",
  ]);
});

test("--output saves files without colour, beside the terminal report", () => {
  const place = projectWithGate(1);
  const args = ["scan", "--format", "junit", "--output", "out/report", "--output", "text=log"];
  const { code, stdout } = canarygate(place, args, { env: { FORCE_COLOR: "1" } });
  expect([code, stdout]).toEqual([1, expect.stringContaining("\u001b[31mDEAD")]);
  expect(readFileSync(join(place.cwd, "out/report"), "utf8")).toMatch(/^<\?xml/);
  expect(readFileSync(join(place.cwd, "log"), "utf8")).toBe(canarygate(place, ["scan"]).stdout);
});

test("a file that can't be written is fatal, and the report is still printed", () => {
  expect(canarygate(projectWithGate(2), ["scan", "--output", "gate.sh/report.json"])).toEqual({
    code: 2,
    stdout: expect.stringContaining("canarygate scan report"),
    stderr: expect.stringContaining("can't write gate.sh/report.json"),
  });
});

test("verify names the file that can't be parsed", () => {
  const { code, stdout } = canarygate(createPlace({ files: { ".claude/settings.json": "{\n  oops" } }), ["verify"]);
  expect(code).toBe(2);
  expect(stdout).toMatch(/\.claude\/settings\.json:2\s+The file can't be parsed/);
});

test("--update-baseline says where it saved, or that it didn't", () => {
  const update = (files = {}) => canarygate(projectWithGate(2, files), ["--update-baseline"]);
  expect(update()).toMatchObject({ stdout: expect.stringContaining(" to .canarygate-baseline.json\n"), stderr: "" });
  expect(update({ ".claude/settings.local.json": "{" }).stderr).toMatch(/^canarygate: the baseline was not saved/);
});

test.each([
  ["--output", "plan.json"],
  ["--output", "json=plan.json"],
  ["--format", "json", "--output", "plan.json"],
])("fix %s %s prints text and saves JSON", (...flags) => {
  const place = projectWithGate(1);
  expect(canarygate(place, ["fix", "--yes", ...flags]).stdout).toMatch(/^canarygate fix\n[\s\S]*\nSaved\./);
  expect(JSON.parse(readFileSync(join(place.cwd, "plan.json"), "utf8"))).toMatchObject({ kind: "fix", applied: true });
});

test("--output - makes no file of that name", () => {
  const place = projectWithGate(2);
  expect(canarygate(place, ["scan", "--output", "-"]).code).toBe(2);
  expect(existsSync(join(place.cwd, "-"))).toBe(false);
});

test("fix tells having nothing to repair from having no repair", () => {
  const lastWords = (files = {}) => canarygate(projectWithGate(2, files), ["fix"]).stdout.split("\n").at(-2);
  expect(lastWords()).toBe("Nothing to repair.");
  expect(lastWords({ ".claude/settings.local.json": "{\n  oops" })).toBe("None of this can be repaired for you.");
});
