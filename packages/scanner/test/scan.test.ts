import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { forcedStatus, saysRefused, scan } from "../src/index.ts";
import { inspectHook, layOut, type Setup, SH_GATE, shellThat } from "./support/hook.ts";

test.each<[string, Setup]>([
  ["unproven", { sh: SH_GATE }],
  ["dead", { sh: shellThat("echo Blocked >&2; exit 1") }],
  ["misconfigured", { command: "./missing.sh" }],
  ["observer", { sh: "cat >> log" }],
])("a hook can be %s", (status, setup) => {
  expect(scan(layOut(setup)).hooks.map((hook) => hook.status)).toEqual([status]);
});

test("paths are relative, and the evidence is the cause", () => {
  expect(scan(layOut({ sh: shellThat("echo Blocked >&2; exit 1") })).hooks).toMatchObject([
    {
      id: "PreToolUse[Bash]#0",
      file: ".claude/settings.json",
      evidence: "It refuses with exit 1, which Claude Code ignores.",
      findings: [{ file: "gate.sh", line: 4 }],
    },
  ]);
});

test("a skipped gate keeps its reason", () => {
  const files = { ".canarygate.json": { audit: { gates: { "PreToolUse[Bash]#0": { skip: "private" } } } } };
  expect(scan(layOut({ sh: SH_GATE, files })).hooks).toMatchObject([{ status: "unproven", skipped: "private" }]);
});

test("nothing is executed", () => {
  const place = layOut({ command: 'echo "$(touch ran)"; touch ran' });
  scan(place);
  expect(existsSync(`${place.cwd}/ran`)).toBe(false);
});

test("a hook that can't start is misconfigured before it is dead, and warnings force nothing", () => {
  const findingsOf = (setup: Setup) => inspectHook(setup).faults.map(({ finding }) => finding);
  expect(
    forcedStatus(findingsOf({ sh: shellThat("echo Blocked >&2; exit 1"), command: "/Users/someone/gate.sh" })),
  ).toBe("misconfigured");
  expect(forcedStatus(findingsOf({ sh: SH_GATE, command: "./gate.sh" }))).toBeUndefined();
});

test.each([
  ["BLOCKED: approval is required", true],
  ["checking\nThat is not allowed here", true],
  ["Warning: this would be blocked on CI", false],
  ["cat: x: Permission denied", false],
])("saysRefused(%j)", (output, expected) => expect(saysRefused(output)).toBe(expected));
