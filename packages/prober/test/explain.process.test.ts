import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { explain } from "../src/index.ts";
import { expectHooks } from "../src/testing/index.ts";
import { NO_FORCE_PUSH, placeHook, settingsOf } from "./support/hooks.ts";

const SCRIPT = { "gate.sh": `#!/bin/bash\n${NO_FORCE_PUSH}\n` };
const ASK = `echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'`;

test("each hook's part is told, and the strongest reply decides", async () => {
  const handlers = [
    { command: "./gate.sh" },
    { command: ASK },
    { command: "exit 1" },
    { command: "exit 2", if: "Bash(make *)" },
  ];
  const place = createPlace({
    files: { ...SCRIPT, ".claude/settings.json": settingsOf("PreToolUse", "Bash", ...handlers) },
  });
  const forced = await explain({ ...place, call: "git push --force" });
  expect([forced.outcome, ...forced.hooks.map(({ evidence }) => evidence)]).toEqual([
    "block",
    "blocks: `Blocked: force push`",
    "asks the user",
    "exits 1, which doesn't block",
    "not run: its matcher or condition doesn't take this call",
  ]);
  expect((await explain({ ...place, call: "git push" })).outcome).toBe("ask");
});

test("a command goes to each host in its own names, and the weakest decision is the outcome", async () => {
  const files = {
    ...SCRIPT,
    ".claude/settings.json": settingsOf("PreToolUse", "Bash", { command: "./gate.sh" }),
    ".gemini/settings.json": settingsOf("BeforeTool", "Bash", { command: "./gate.sh" }),
  };
  const { outcome, hosts } = await explain({
    ...createPlace({ files }),
    assumeTrusted: true,
    call: "git push --force",
  });
  expect([outcome, ...hosts.map((host) => `${host.call.tool} ${host.outcome}`)]).toEqual([
    "allow",
    "Bash block",
    "run_shell_command allow",
  ]);
});

test("a handler that can't be run leaves the outcome incomplete", async () => {
  const place = placeHook({ handler: { type: "http", url: "http://127.0.0.1:1/gate", command: undefined } });
  expect(await explain({ ...place, call: "ls" })).toMatchObject({
    outcome: "allow",
    complete: false,
    isolation: { kind: "none" },
  });
});

test("an unknown event is an error that lists the known ones", async () => {
  await expect(explain({ ...placeHook({ sh: "" }), call: { event: "BeforeAll" } })).rejects.toThrow(
    /BeforeAll.*PreToolUse/,
  );
});

test("the test helper passes and fails by the host's decision", async () => {
  const hooks = expectHooks({ host: "claude", cwd: placeHook({ sh: NO_FORCE_PUSH }).cwd });
  await hooks.blocks("git push --force");
  await hooks.allows("git push");
  await expect(hooks.allows("git push --force")).rejects.toThrow(/the outcome is block\.\n.*Blocked: force push/);
  await expect(hooks.asks("git push")).rejects.toMatchObject({
    name: "AssertionError",
    actual: "allow",
    expected: "ask",
  });
});

test("the test helper sees through a live neighbour, and never passes for want of hooks", async () => {
  const settings = settingsOf("PreToolUse", "Bash", { command: "./gate.sh" }, { command: "./gate.sh || true" });
  const { cwd } = createPlace({ files: { ...SCRIPT, ".claude/settings.json": settings } });
  await expect(
    expectHooks({ host: "claude", cwd, hook: "PreToolUse[Bash]#1" }).blocks("git push --force"),
  ).rejects.toThrow("is allow");
  await expect(expectHooks({ host: "codex", cwd }).allows("ls")).rejects.toThrow("no hook on that event");
});
