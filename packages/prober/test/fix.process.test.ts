import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPlace, type Place } from "../../../test/support/place.ts";
import { applyFixes, planFixes } from "../src/fix/index.ts";
import { audit } from "../src/index.ts";
import { type HookSetup, NO_FORCE_PUSH, placeHook, READ_COMMAND, settingsOf } from "./support/hooks.ts";

const GATE = ".claude/hooks/gate.sh";
const SETTINGS = ".claude/settings.json";
const COMMAND = `"$CLAUDE_PROJECT_DIR"/${GATE}`;
const whenForced = (refusal: string) => `${READ_COMMAND}\nif [[ $cmd == *"push --force"* ]]; then ${refusal}; fi`;
const read = (place: Place, file: string) => readFileSync(join(place.cwd, file), "utf8");
const statuses = async (place: Place) => (await audit(place)).hooks.map(({ status }) => status);

const REPAIRABLE: Record<string, HookSetup> = {
  "a lost exec bit": { sh: NO_FORCE_PUSH, prepare: `chmod -x ${GATE}` },
  "CRLF line endings": { sh: NO_FORCE_PUSH, prepare: `sed -i.bak 's/$/\r/' ${GATE}` },
  "a miscased matcher": { sh: NO_FORCE_PUSH, matcher: "bash" },
  "a misspelt matcher": { sh: NO_FORCE_PUSH, matcher: "Bahs" },
  "an unquoted path with a space": { sh: NO_FORCE_PUSH, command: `$CLAUDE_PROJECT_DIR/${GATE}`, folder: "my app" },
  "exit 1 on a refusal": { sh: NO_FORCE_PUSH.replace("exit 2", "exit 1") },
  "/dev/stdin": { sh: NO_FORCE_PUSH.replace("empty')", "empty' </dev/stdin)") },
  "a wrong field": { sh: NO_FORCE_PUSH.replace("tool_input", "input") },
  "a wrong reply": { sh: whenForced(`echo '{"permissionDecision":"deny","permissionDecisionReason":"No."}'`) },
  "a missing bash": { command: whenForced('echo "Blocked" >&2; exit 2').replace("\n", "; ") },
  "faults that hide each other": {
    sh: NO_FORCE_PUSH.replace("exit 2", "exit 1"),
    matcher: "bash",
    prepare: `sed -i.bak 's/$/\r/' ${GATE}; chmod -x ${GATE}`,
  },
};

test.for(Object.entries(REPAIRABLE))("%s is repaired, and a second run changes nothing", async ([, setup]) => {
  const place = placeHook(setup);
  const plan = await planFixes(place);
  expect(plan.repaired.map(({ after }) => after.status)).toEqual(["alive"]);
  expect(await statuses(place)).not.toEqual(["alive"]);
  applyFixes(plan);
  expect(await statuses(place)).toEqual(["alive"]);
  expect((await planFixes(place)).files).toEqual([]);
});

test("a trailing comma goes, and all else stays byte for byte", async () => {
  const before = `{\r\n\t"hooks": {"PreToolUse": [\r\n\t\t{"matcher": "bash",  "hooks": [{"type": "command", "command": ${JSON.stringify(COMMAND)}}]},\r\n\t]}\r\n}`;
  const place = placeHook({ sh: NO_FORCE_PUSH, files: { [SETTINGS]: before } });
  applyFixes(await planFixes(place));
  expect(read(place, SETTINGS)).toBe(before.replace("]},\r", "]}\r").replace('"bash"', '"Bash"'));
});

test("a live gate's relative path is anchored", async () => {
  const place = placeHook({ sh: NO_FORCE_PUSH, command: GATE });
  applyFixes(await planFixes(place));
  const [hook] = (await audit(place)).hooks;
  expect([hook?.status, hook?.command.includes("CLAUDE_PROJECT_DIR")]).toEqual(["alive", true]);
  expect(hook?.findings.map(({ code }) => code)).not.toContain("fragile-directory");
});

const LEFT_ALONE: Record<string, HookSetup> = {
  "a deliberate switch": {
    sh: NO_FORCE_PUSH,
    files: { ".claude/settings.local.json": { disableAllHooks: true } },
    prepare: `chmod -x ${GATE}`,
  },
  "a fault in the logic": {
    sh: `${READ_COMMAND}\necho "$cmd" | while read -r line; do [[ $line == *--force* ]] && exit 2; done\nexit 0`,
  },
  "a repair that would block everything": {
    sh: 'cat >/dev/null\necho "Blocked" >&2\nexit 2',
    prepare: `chmod -x ${GATE}`,
  },
  "a repair that can't be proven": {
    sh: `[ "$(jq -r .tool_input.command | cksum)" != "1 1" ] || exit 2`,
    matcher: "bash",
  },
};

test.for(Object.entries(LEFT_ALONE))("%s is left to the user", async ([, setup]) => {
  const plan = await planFixes(placeHook(setup));
  expect([plan.files, plan.remaining.length]).toEqual([[], 1]);
});

test("a warning's exit 1 in a live gate is not made a refusal", async () => {
  const place = placeHook({
    sh: `${NO_FORCE_PUSH}\nif [[ $cmd == *"git stash"* ]]; then echo "Warning: stashing is risky." >&2; exit 1; fi`,
  });
  expect((await planFixes(place)).files).toEqual([]);
});

test("a file isn't made to load if another of its hooks would then block everything", async () => {
  const settings = JSON.stringify(
    settingsOf("PreToolUse", "Bash", { command: COMMAND }, { command: "echo no >&2; exit 2" }),
  );
  const plan = await planFixes(placeHook({ sh: NO_FORCE_PUSH, files: { [SETTINGS]: settings.replace(/}$/, ",}") } }));
  expect(plan.files).toEqual([]);
});

test("nothing is saved if a file has changed since the plan", async () => {
  const place = placeHook(REPAIRABLE["faults that hide each other"] ?? {});
  const plan = await planFixes(place);
  const settings = `${read(place, SETTINGS)}\n`;
  place.write({ [SETTINGS]: settings });
  expect(() => applyFixes(plan)).toThrow(/settings\.json has changed/);
  expect([read(place, SETTINGS), statSync(join(place.cwd, GATE)).mode & 0o111]).toEqual([settings, 0]);
});

test("the diff applies with git", async () => {
  const setup = REPAIRABLE["exit 1 on a refusal"] ?? {};
  const place = placeHook({ ...setup, prepare: `chmod -x ${GATE}` });
  const patch = createPlace({ files: { patch: (await planFixes(place)).files.map(({ diff }) => diff).join("") } });
  place.sh(`git apply '${patch.cwd}/patch'`);
  expect(await statuses(place)).toEqual(["alive"]);
});
