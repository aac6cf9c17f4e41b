import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { CLI, canarygate, execute } from "../../../test/support/cli.ts";
import { createPlace, type Place } from "../../../test/support/place.ts";

const HOSTS = ["--claude", "--codex", "--gemini"];
const HOOK = join(dirname(CLI), "hook.cjs");

const guard = (place: Place, ...args: string[]) => canarygate(place, ["guard", ...args]);
const json = (place: Place, ...args: string[]) => JSON.parse(guard(place, ...args, "--format", "json").stdout);

function fire(place: Place, event: string, fields = {}, hook = HOOK) {
  const stdin = JSON.stringify({ session_id: "one", cwd: place.cwd, hook_event_name: event, ...fields });
  const { code, stdout, stderr } = execute(place, [process.execPath, hook, "--host", "claude"], { stdin });
  expect([code, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}

function refusedSession(): Place {
  const place = createPlace({ git: true, files: { "package.json": { scripts: { test: "vitest run" } } } });
  fire(place, "UserPromptSubmit");
  fire(place, "PreToolUse", { tool_name: "Bash", tool_input: { command: "node generate.js" } });
  place.write({ "a\u001b[31m.js": "" });
  expect(fire(place, "Stop").decision).toBe("block");
  return place;
}

it("installs gates that an audit finds alive on every host, and removes them", () => {
  const place = createPlace({ git: true, folder: "my app" });
  const init = guard(place, "init", ...HOSTS);
  expect([init.code, init.stdout]).toEqual([0, expect.stringContaining("trust the new hooks")]);
  expect([guard(place, "check").code, guard(place, "check", "--claude").code]).toEqual([1, 0]);

  const run = canarygate(place, ["run", "--assume-trusted", "--format", "json"]);
  const statuses = JSON.parse(run.stdout).hooks.map((hook: { status: string }) => hook.status);
  expect([run.code, statuses.sort()]).toEqual([0, [...Array(6).fill("alive"), ...Array(10).fill("observer")]]);

  expect(canarygate(place, ["run", "--host", "claude", "--isolation", "copy"]).code).toBe(0);

  expect(guard(place, "remove").code).toBe(0);
  expect(readdirSync(place.cwd)).toEqual([".git"]);
  expect(guard(place, "check")).toMatchObject({ code: 1, stdout: expect.stringContaining("not installed") });
});

it.each<[string, (place: Place, hook: string) => void]>([
  ["is missing", (_, hook) => rmSync(hook)],
  ["doesn't fire", (_, hook) => writeFileSync(hook, "")],
  ["won't load it", (place) => place.write({ ".claude/settings.json": { disableAllHooks: true } })],
])("check says when the hook %s", (words, damage) => {
  const place = createPlace();
  guard(place, "init", "--claude");
  damage(place, join(place.home, ".canarygate/bin/canarygate-hook.cjs"));
  expect(guard(place, "check").code).toBe(1);
  expect(json(place, "check").hooks.at(-1)).toMatchObject({ works: false, evidence: expect.stringContaining(words) });
});

it("refuses a file that it can't parse", () => {
  const place = createPlace({ files: { ".claude/settings.local.json": '{\n  "a": 1,\n}' } });
  expect(guard(place, "init", "--claude")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/local\.json:2: .*comma/),
  });
});

it("shows a session's status", () => {
  const place = refusedSession();
  expect(json(place, "status").session).toMatchObject({
    name: "one",
    verdicts: [{ allow: false, reason: "unchecked" }],
    now: { reason: "escape-hatch", changed: ["a\u001b[31m.js"] },
  });
  const { stdout } = guard(place, "status");
  expect(stdout).toMatch(/stop +REFUSED +no check has passed[\s\S]*\nPostToolUse +never\n/);
  expect(stdout).not.toContain("\u001b");
});

it("replays a session, and exits 1 on a mismatch", () => {
  const place = refusedSession();
  expect(guard(place, "replay")).toMatchObject({ code: 0, stdout: expect.stringContaining("no mismatch") });
  const ledger = join(place.home, ".canarygate/sessions/one.jsonl");
  writeFileSync(ledger, readFileSync(ledger, "utf8").replace('"changed":1', '"changed":0'));
  expect(guard(place, "replay", "on")).toMatchObject({ code: 1, stdout: expect.stringContaining("MISMATCH") });
  expect(guard(place, "replay", "two").code).toBe(2);
});

it("lists and prunes sessions", () => {
  const place = refusedSession();
  expect(guard(place, "sessions", "--prune", "1h").stdout).toMatch(/one +claude[\s\S]*1\s+refusal/);
  expect(json(place, "sessions", "--prune", "0d")).toMatchObject({ sessions: [], pruned: [{ name: "one" }] });
  expect(readdirSync(join(place.home, ".canarygate/sessions"))).toEqual([]);
});

it("shows, grants and withdraws trust", () => {
  const place = createPlace({ files: { ".canarygate.json": { guard: { ignore: ["gen/"] } } } });
  expect(guard(place, "trust", "--dry-run").stdout).toMatch(/^Not trusted[\s\S]*changes to gen\//);
  const states = [["trust"], ["trust", "--dry-run"], ["trust", "--revoke"]].map((args) => json(place, ...args).trusted);
  expect(states).toEqual([true, true, false]);
});

it("the hook answers the same with its code cache, however that is damaged", () => {
  const place = refusedSession();
  const cache = join(place.home, ".canarygate/cache/guard.bin");
  const damages: Array<(bytes: Buffer) => Buffer> = [
    (bytes) => bytes,
    (bytes) => bytes.subarray(0, 999),
    (bytes) => bytes.fill(0, 8192, 12_288),
    (bytes) => bytes.fill(0, bytes.length - 4096),
  ];
  for (const damage of damages) {
    writeFileSync(cache, damage(readFileSync(cache)));
    appendFileSync(join(place.cwd, "b.js"), "1");
    expect(fire(place, "Stop").decision).toBe("block");
  }
});

it("the hook's code cache grows with each kind of event, and stays one file", () => {
  const place = refusedSession();
  const folder = join(place.home, ".canarygate/cache");
  const before = readFileSync(join(folder, "guard.bin")).length;
  fire(place, "PostToolUse", { tool_name: "Bash", tool_input: { command: "npm test" }, tool_response: { stdout: "" } });
  expect(readFileSync(join(folder, "guard.bin")).length).toBeGreaterThan(before);
  expect(readdirSync(folder)).toEqual(["guard.bin"]);
});

it("the hook says so when its own files are damaged, or its flag is misspelt", () => {
  const place = createPlace();
  guard(place, "init", "--claude");
  const hook = join(place.home, ".canarygate/bin/canarygate-hook.cjs");
  expect(execute(place, [process.execPath, hook, "--host", "cluade"], { stdin: "{}" }).stdout).toContain(
    "did you mean --host claude?",
  );
  writeFileSync(join(dirname(hook), "canarygate-guard.cjs"), "");
  expect(fire(place, "Stop", {}, hook).systemMessage).toContain("damaged");
});

it("the hook leaves nothing behind for another caller", () => {
  const place = createPlace();
  expect(fire(place, "Stop", { cursor_version: "2" })).toEqual({});
  expect(readdirSync(place.home)).toEqual([".gitconfig"]);
});

it("a session starts with one line on a baselined gate that has broken, without running it", () => {
  const gate = "#!/bin/sh\nif grep -q 'rm -rf'; then echo Blocked >&2; exit 2; fi\n";
  const settings = (matcher: string) => ({
    ".claude/settings.json": {
      hooks: { PreToolUse: [{ matcher, hooks: [{ type: "command", command: "./gate.sh" }] }] },
    },
  });
  const place = createPlace({ git: true, files: { "gate.sh": gate, ...settings("Bash") } });
  canarygate(place, ["run", "--update-baseline"]);
  guard(place, "init", "--claude");
  const bin = join(place.home, ".canarygate/bin");
  const warning = () => fire(place, "SessionStart", {}, join(bin, "canarygate-hook.cjs")).systemMessage;

  place.write({ "gate.sh": gate.replace("if", "touch ran; if") });
  expect(warning()).toBeUndefined();
  place.sh("chmod -x gate.sh");
  expect(warning()).toMatch(/^canarygate: The gate PreToolUse\[Bash\]#0 no longer blocks: .+ for the fix\.$/);
  place.write({ ".claude/settings.json": {} });
  expect(warning()).toMatch(/^canarygate: The gate .+ is in the baseline, but no longer in .+$/);
  expect(readdirSync(place.cwd)).not.toContain("ran");

  rmSync(join(bin, "canarygate-scan.cjs"));
  expect(warning()).toContain("could not be checked");
});
