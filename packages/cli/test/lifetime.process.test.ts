import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLI, execute } from "../../../test/support/cli.ts";
import type { Place } from "../../../test/support/place.ts";
import { GATE, projectWithGate, settingsWith } from "./support/projects.ts";

const inShell = (place: Place, script: string) => execute(place, ["sh", "-c", script, process.execPath, CLI]);

describe("output", () => {
  const crowded = () => projectWithGate(1, { ".claude/settings.json": settingsWith(...Array(200).fill(GATE)) });

  test("JSON reaches a slow reader whole", () => {
    const { stdout } = inShell(crowded(), '"$0" "$1" scan --format json | (sleep 1; cat)');
    expect(stdout.length).toBeGreaterThan(1 << 16);
    expect(JSON.parse(stdout).hooks).toHaveLength(200);
  });

  test("a reader that leaves early changes nothing", () => {
    const { stderr } = inShell(crowded(), '{ "$0" "$1" scan --format json; echo "exit $?" >&2; } | head -c 1');
    expect(stderr).toBe("exit 1\n");
  });

  test.runIf(existsSync("/dev/full"))("a full disk is fatal", () => {
    const result = inShell(projectWithGate(2), '"$0" "$1" scan >/dev/full');
    expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(/^canarygate: can't write the output/) });
  });
});

test("a current folder that was deleted is explained", () => {
  const result = inShell(projectWithGate(2), 'mkdir gone && cd gone && rmdir ../gone && "$0" "$1" scan');
  expect(result).toMatchObject({ code: 2, stderr: "canarygate: the current folder no longer exists\n" });
});

test("so is a folder that takes no new entries", () => {
  const result = inShell(projectWithGate(2), 'mkdir gone && cd gone && rmdir ../gone && "$0" "$1" init');
  expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(/^canarygate: can't create the example/) });
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
] as const)("%s ends the hooks, cleans up and exits %d", async (signal, code) => {
  const sleep = `sleep 600.${randomInt(1e9)}`;
  const place = projectWithGate(2, { ".claude/settings.json": settingsWith(`${sleep}; ${GATE}`) });
  const temporary = join(place.home, "tmp");
  mkdirSync(temporary);
  const sleeping = () => execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).split("\n").includes(sleep);

  const child = spawn(process.execPath, [CLI], { cwd: place.cwd, env: { ...place.env, TMPDIR: temporary } });
  onTestFinished(() => void child.kill());
  await vi.waitUntil(sleeping, { timeout: 60_000, interval: 100 });
  child.kill(signal);

  expect(await once(child, "exit")).toEqual([code, null]);
  await vi.waitUntil(() => !sleeping(), { timeout: 10_000, interval: 100 });
  expect(readdirSync(temporary)).toEqual([]);
});

describe("at a terminal", () => {
  const PTY = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
  // There is no sandbox for this platform, and hooks start there as they do on Linux.
  const WITHOUT_SANDBOX = 'data:text/javascript,Object.defineProperty(process, "platform", { value: "freebsd" })';
  const typing = (stdin: string) =>
    execute(projectWithGate(2), ["python3", "-c", PTY, process.execPath, "--import", WITHOUT_SANDBOX, CLI], { stdin });

  test("an untrusted project's hooks run after a yes, with progress that is erased", () => {
    const { code, stdout } = typing("y\n");
    expect(stdout).toContain("Run them? [y/N]");
    expect(stdout).toContain("/1] PreToolUse[Bash]#0\r\u001b[K");
    expect(code).toBe(0);
  });

  test.each(["n\n", "\n", "\u0004"])("and not after %j", (answer) => {
    const { code, stdout } = typing(answer);
    expect(stdout).toContain("Run them? [y/N]");
    expect(stdout).not.toContain("blocked `");
    expect(code).not.toBe(0);
  });
});
