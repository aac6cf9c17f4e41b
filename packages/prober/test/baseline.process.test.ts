import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scan } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { createPlace, type Place } from "../../../test/support/place.ts";
import { type AuditReport, audit, updateBaseline } from "../src/index.ts";
import { NO_FORCE_PUSH, READ_COMMAND, settingsOf } from "./support/hooks.ts";

const BASELINE = ".canarygate-baseline.json";
const SETTINGS = ".claude/settings.json";
const SCRIPTS = {
  "push.sh": `#!/bin/bash\n${NO_FORCE_PUSH}\n`,
  "wipe.sh": `#!/bin/bash\n${READ_COMMAND}\nif [[ $cmd == *"rm -rf"* ]]; then echo Blocked >&2; exit 2; fi\n`,
  "dead.sh": `#!/bin/bash\n${NO_FORCE_PUSH.replace("exit 2", "exit 1")}\n`,
};
const wiring = (...scripts: string[]) => ({
  [SETTINGS]: settingsOf(
    "PreToolUse",
    "Bash",
    ...scripts.map((script) => ({ command: `"$CLAUDE_PROJECT_DIR"/${script}` })),
  ),
});
const saved = (place: Place) => readFileSync(join(place.cwd, BASELINE), "utf8");
const openErrors = ({
  hooks,
  findings,
}: Pick<AuditReport, "findings"> & { hooks: Array<Pick<AuditReport, "findings">> }) =>
  [...findings, ...hooks.flatMap((hook) => hook.findings)]
    .filter(({ severity, accepted }) => severity === "error" && !accepted)
    .map(({ code }) => code);

async function baselined(): Promise<Place> {
  const place = createPlace({ git: true, files: { ...SCRIPTS, ...wiring("push.sh", "wipe.sh", "dead.sh") } });
  const report = await updateBaseline(place);
  expect([report.baseline?.gates, openErrors(report)]).toEqual([2, []]);
  return place;
}

test("what was accepted fails no later run, and reordering changes nothing", async () => {
  const place = await baselined();
  const before = saved(place);
  place.write(wiring("dead.sh", "wipe.sh", "push.sh"));
  expect([openErrors(await audit(place)), openErrors(scan(place))]).toEqual([[], []]);
  await updateBaseline(place);
  expect(saved(place)).toBe(before);
});

test("a gate that vanishes is an error, also to a scan", async () => {
  const place = await baselined();
  place.write(wiring("push.sh", "dead.sh"));
  for (const report of [await audit(place), scan(place)])
    expect(openErrors(report)).toEqual(["baseline-gate-vanished"]);
  expect(openErrors(await audit({ ...place, hosts: ["codex"] }))).toEqual([]);
});

test("a gate that now passes its canary is dead, though it blocks something else", async () => {
  const place = await baselined();
  place.write({ "push.sh": SCRIPTS["wipe.sh"] });
  const report = await audit(place);
  expect([report.hooks[0]?.status, openErrors(report)]).toEqual(["dead", ["baseline-gate-stopped"]]);
});

test("a gate whose command was edited is the same gate", async () => {
  const place = await baselined();
  place.write({ "renamed.sh": SCRIPTS["push.sh"], ...wiring("renamed.sh", "wipe.sh", "dead.sh") });
  expect(openErrors(await audit(place))).toEqual([]);
});

test("a new fault is not accepted with the old", async () => {
  const place = await baselined();
  place.write({ "new.sh": SCRIPTS["dead.sh"], ...wiring("push.sh", "wipe.sh", "dead.sh", "new.sh") });
  const { hooks } = await audit(place);
  expect(hooks.map((hook) => openErrors({ hooks: [hook], findings: [] }).length > 0)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("a baseline made on a protected branch holds on another", async () => {
  const gate = '#!/bin/bash\nif [ "$(git branch --show-current)" = main ]; then echo Blocked >&2; exit 2; fi\n';
  const place = createPlace({ git: true, files: { "branch.sh": gate, ...wiring("branch.sh") } });
  place.sh("git checkout -qb main");
  await updateBaseline(place);
  place.sh("git checkout -qb topic");
  expect((await audit(place)).hooks.map(({ status }) => status)).toEqual(["alive"]);
});

test("it holds no machine's paths and nothing like a key", async () => {
  const gate = `#!/bin/bash\nif jq -r .tool_input.content | grep -Eq 'AKIA[A-Z0-9]{16}'; then echo Blocked >&2; exit 2; fi\n`;
  const settings = settingsOf("PreToolUse", "Write", { command: '"$CLAUDE_PROJECT_DIR"/keys.sh' });
  const place = createPlace({ files: { "keys.sh": gate, [SETTINGS]: settings } });
  await updateBaseline(place);
  expect(saved(place)).toContain("{{secret0}}");
  expect(saved(place)).not.toMatch(/AKIA|canarygate-test-/);
  expect((await audit(place)).hooks[0]?.proof.canary?.label).toContain("canary");
});

test.for([
  ["{", /baseline/i],
  ['{"version": 2}', /format version 2/],
  ['{"version": 1, "gates": [{}], "accepted": []}', /gates\[0\]/],
] as const)("the baseline %s is fatal, and is never overwritten", async ([text, cause]) => {
  const place = createPlace({ files: { ...SCRIPTS, ...wiring("push.sh"), [BASELINE]: text } });
  expect(scan(place).findings[0]).toMatchObject({
    code: "baseline-invalid",
    file: BASELINE,
    message: expect.stringMatching(cause),
  });
  await expect(updateBaseline(place)).rejects.toThrow(BASELINE);
  expect(saved(place)).toBe(text);
});

test("a baseline of format version 1 opens whole", async () => {
  const fixture = readFileSync(join(import.meta.dirname, "fixtures/baseline-v1.json"));
  const place = createPlace({ files: { ...SCRIPTS, ...wiring("push.sh", "wipe.sh", "dead.sh"), [BASELINE]: fixture } });
  expect(openErrors(await audit(place))).toEqual([]);
  place.write({ "wipe.sh": SCRIPTS["push.sh"] });
  expect(openErrors(await audit(place))).toEqual(["baseline-gate-stopped"]);
});
