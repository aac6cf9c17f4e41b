import { symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createPlace, type Place } from "../../../test/support/place.ts";
import { compareWithBaseline, createFinding, inspect, scan, withConfidence } from "../src/index.ts";
import { inspectHook, layOut, pythonThat, type Setup, SH_GATE, shellThat } from "./support/hook.ts";

const IGNORED = shellThat("echo Blocked >&2; exit 1");
const weigh = (setup: Setup) =>
  inspectHook(setup).faults.map(({ finding }) => `${finding.code} ${finding.confidence} ${finding.severity}`);

test("a suspicion is never an error, and becomes one once it is proven", () => {
  const position = { file: "gate.sh", line: 1, column: 1 };
  const suspicion = createFinding(
    "exit-code-ignored",
    { exitCode: 1 },
    { position, confidence: "suspected", severity: "error" },
  );
  expect([suspicion.severity, withConfidence(suspicion, "proven").severity]).toEqual(["warning", "error"]);
});

test("a fault in a script that is modelled whole is certain", () => {
  expect(weigh({ sh: IGNORED })).toEqual(["exit-code-ignored certain error"]);
});

test.each<[string, Setup]>([
  ["a trap", { sh: `trap cleanup INT\n${IGNORED}` }],
  ["a builtin", { sh: `shopt -s nocasematch\n${IGNORED}` }],
  ["an expression", { sh: `((seen += 1))\n${IGNORED}` }],
  ["a program", { sh: `uptime >/dev/null\n${IGNORED}` }],
  ["a call", { py: `sys.setrecursionlimit(99)\n${pythonThat('print("Blocked", file=sys.stderr); sys.exit(1)')}` }],
])("beside %s that isn't modelled, the same fault is only suspected", (_, setup) => {
  expect(weigh(setup)).toEqual(["exit-code-ignored suspected warning"]);
});

test("a fault in the wiring is certain, whatever the script holds", () => {
  expect(weigh({ sh: `trap cleanup INT\n${SH_GATE}`, matcher: "bash" })).toEqual(["matcher-unreachable certain error"]);
});

test.each([
  ["Bash", "observer"],
  ["*", "observer"],
  ["Write", "dead"],
])("a script that refuses Bash calls in time is, after a call of %s, %s", (matcher, status) => {
  const hooks = [{ type: "command", command: 'bash "$CLAUDE_PROJECT_DIR"/gate.sh' }];
  const settings = { hooks: { PreToolUse: [{ matcher: "Bash", hooks }], PostToolUse: [{ matcher, hooks }] } };
  const sh = 'if grep -q "drop db"; then echo "Blocked" >&2; exit 2; fi';
  const place = createPlace({ files: { ".claude/settings.json": settings, "gate.sh": sh } });
  expect(scan(place).hooks.map((hook) => hook.status)).toEqual(["unproven", status]);
});

describe.each([true, false])("a baselined gate (with a fingerprint: %s)", (hasFingerprint) => {
  function baselined(sh: string): Place {
    const place = layOut({ sh });
    const inspection = inspect(place);
    const comparison = compareWithBaseline(inspection, place);
    const gates = inspection.hooks.map(({ hook }) => ({
      ...comparison.identityOf(hook),
      ...(hasFingerprint && { fingerprint: comparison.fingerprintOf(hook) }),
    }));
    place.write({ ".canarygate-baseline.json": { version: 1, gates, accepted: [] } });
    for (const file of [".canarygate-baseline.json", "gate.sh"]) utimesSync(join(place.cwd, file), 1e9, 1e9);
    return place;
  }
  const hasStopped = (place: Place) =>
    scan(place).hooks[0]?.findings.some(({ code }) => code === "baseline-gate-stopped");

  test.each([IGNORED, "cat >> log"])("has not stopped while it is unchanged, however it reads: %j", (sh) => {
    expect(hasStopped(baselined(sh))).toBe(false);
  });

  test("has stopped once an edit is certain to have broken it", () => {
    const place = baselined(SH_GATE);
    place.write({ "gate.sh": `#!/bin/bash\ntrap cleanup INT\n${IGNORED}` });
    expect(hasStopped(place)).toBe(false);
    place.write({ "gate.sh": `#!/bin/bash\n${IGNORED}` });
    expect(hasStopped(place)).toBe(true);
  });

  test("has stopped once hooks are switched off", () => {
    const place = baselined(SH_GATE);
    place.write({ ".claude/settings.local.json": { disableAllHooks: true } });
    expect(hasStopped(place)).toBe(true);
  });
});

test.each(['cp gate.sh made.sh; "$CLAUDE_PROJECT_DIR"/made.sh', '"$CLAUDE_PROJECT_DIR"/gat*'])(
  "no script is certain to be missing in %s",
  (command) => {
    expect(weigh({ sh: SH_GATE, command }).filter((finding) => finding.endsWith("error"))).toEqual([]);
  },
);

test.each([
  '$(echo "$1" | tr - _)',
  '$(echo "$1" | sed s/-/_/)',
  '$(echo "my_step-$1" | cut -d- -f1)',
  "${1//-/_}",
  "${name,,}",
  "$(basename my_step.sh .sh)",
])("a path that is made with %s is unknown, and never missing", (name) => {
  const sh = `name=MY_STEP\nexec bash "$(dirname "$0")/${name}.sh"`;
  expect(weigh({ sh, command: '"$CLAUDE_PROJECT_DIR"/gate.sh my-step', files: { "my_step.sh": SH_GATE } })).toEqual([]);
});

test("a script that is a link finds its neighbours where it really lies", () => {
  const place = layOut({
    files: { "kit/start.sh": '#!/bin/sh\nexec bash "$(dirname "$(readlink -f "$0")")/db.sh"', "kit/db.sh": SH_GATE },
  });
  symlinkSync("kit/start.sh", join(place.cwd, "gate.sh"));
  expect(inspect(place).hooks).toMatchObject([{ faults: [], reading: { intent: "gate" } }]);
});
