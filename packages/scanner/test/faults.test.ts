import { inspect } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { SCRIPT } from "../../../test/rules/support/example.ts";
import { healthy, PY_REFUSE, testing } from "../../../test/rules/support/snippets.ts";
import { codesOf, edited, inspectHook, layOut, pythonThat, SH_GATE, shellThat } from "./support/hook.ts";

test("Bash syntax is a fault only under a plain shell", () => {
  const broken = { sh: `#!/bin/dash\n${SH_GATE}` };
  const underSh = { sh: `#!/usr/bin/env bash\n${SH_GATE}`, command: `sh ${SCRIPT}`, platform: "darwin" } as const;
  expect(codesOf(broken)).toContain("bash-only-syntax?");
  expect(codesOf(edited(broken, "repair"))).toEqual([]);
  expect(codesOf(underSh)).toEqual([]);
});

test("a script with no shebang is given one", () => {
  const setup = { command: '"$CLAUDE_PROJECT_DIR"/gate.py', py: pythonThat(PY_REFUSE) };
  expect(codesOf(setup).sort()).toEqual(["script-not-executable", "shebang-missing"]);
  expect(codesOf(edited(setup, "repair"))).toEqual([]);
});

test("a gate that fails closed on a wrong field is only suspected", () => {
  expect(codesOf({ sh: testing("cmd=$(jq -r '.command // empty')", '[ -z "$cmd" ]') })).toEqual(["field-never-sent?"]);
});

test("a fault has its place, its words and its changes", () => {
  const { faults, place } = inspectHook({ sh: shellThat("echo Blocked >&2\n  exit 1") });
  const edit = { kind: "text", file: `${place.cwd}/gate.sh`, start: 104, end: 105, text: "2" };
  expect(faults).toMatchObject([
    {
      finding: { file: edit.file, line: 5, column: 8, fix: "To refuse, write the reason to stderr and exit 2." },
      experiment: [edit],
      repair: [edit],
    },
  ]);
});

test("a mask is never repaired, since it may be meant", () => {
  expect(inspectHook({ sh: SH_GATE, command: `${SCRIPT} || true` }).faults.map(({ repair }) => repair)).toEqual([
    undefined,
  ]);
});

test.each([
  ["a byte order mark", "utf8", "shebang-missing?"],
  ["UTF-16", "utf16le", "shebang-missing"],
] as const)("%s hides a shell script's shebang", (_, encoding, code) => {
  const place = layOut(healthy);
  place.write({ "gate.sh": Buffer.from(`\uFEFF#!/bin/bash\n${SH_GATE}\n`, encoding) });
  const findings = inspect({ ...place, platform: "linux" }).hooks.flatMap(({ faults }) => faults);
  expect(findings.map(({ finding }) => finding.code + (finding.severity === "warning" ? "?" : ""))).toEqual([code]);
});
