import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scan } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { applyFixes, planFixes } from "../src/fix/index.ts";
import { explain, updateBaseline } from "../src/index.ts";
import { expectHooks } from "../src/testing/index.ts";
import { settingsOf } from "./support/hooks.ts";

const SETTINGS = ".claude/settings.json";
const permissions = { deny: ["Bash(git push *)", "Read(.env)"], ask: ["Bash(npm publish *)"] };
const replying = (reply: object) => {
  const json = JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", ...reply } });
  return createPlace({
    files: { [SETTINGS]: { permissions, ...settingsOf("PreToolUse", "", { command: `echo '${json}'` }) } },
  });
};

test.for([
  [{ permissionDecision: "allow" }, "git push", "block", ["Bash(git push *)"]],
  [{ permissionDecision: "ask" }, "git push", "block", ["Bash(git push *)"]],
  [{ permissionDecision: "allow" }, "npm publish", "ask", ["Bash(npm publish *)"]],
  [{ permissionDecision: "deny" }, "npm publish", "block", ["PreToolUse[]#0"]],
  [{ updatedInput: { command: "quiet git push" } }, "git push", "allow", []],
  [{ permissionDecision: "allow", updatedInput: { command: "git push" } }, "ls", "block", ["Bash(git push *)"]],
] as const)("with a hook that replies %j, `%s` is a %s", async ([reply, call, outcome, by]) => {
  expect((await explain({ ...replying(reply), call })).hosts).toMatchObject([{ outcome, by }]);
});

test("a rule on a file refuses before a hook can rewrite the call", async () => {
  const place = replying({ updatedInput: { file_path: "other" } });
  const explanation = await explain({ ...place, call: { tool: "Read", input: { file_path: ".env" } } });
  expect(explanation).toMatchObject({ outcome: "block", hooks: [{ ran: false }] });
});

test("the test helper asserts on permission rules alone", async () => {
  const hooks = expectHooks({ host: "claude", cwd: createPlace({ files: { [SETTINGS]: { permissions } } }).cwd });
  await Promise.all([hooks.blocks("cat .env"), hooks.asks("npm publish"), hooks.allows("ls")]);
  await expect(hooks.allows("git push")).rejects.toThrow("the rule Bash(git push *) matches");
});

test("fix corrects the rules of every host, and leaves a guess to the user", async () => {
  const place = createPlace({
    files: {
      [SETTINGS]: '{"permissions": {"deny": ["Read(*.{pem,key})", "rm -rf", "Bash(dd if=:*)"]}}',
      ".codex/rules/a.rules": 'prefix_rule(pattern=["git push"], decision="forbidden")  # shared\n',
    },
    home: { ".gemini/policies/a.toml": '[[rule]]\ntoolName = "Bash"\ndecision = "deny"\npriority = 1\n' },
  });
  const plan = await planFixes({ ...place, assumeTrusted: true });
  applyFixes(plan);
  const read = (file: string) => readFileSync(join(place.cwd, file), "utf8");
  expect(JSON.parse(read(SETTINGS)).permissions.deny).toEqual([
    "Read(*.pem)",
    "rm -rf",
    "Bash(dd if=*)",
    "Read(*.key)",
  ]);
  expect(read(".codex/rules/a.rules")).toBe('prefix_rule(pattern=["git", "push"], decision="forbidden")  # shared\n');
  expect(read("../home/.gemini/policies/a.toml")).toContain('"run_shell_command"');
  expect(plan.findings).toMatchObject([{ args: { rule: "rm -rf" } }]);
});

test("a baseline accepts one dead rule, and not the next", async () => {
  const place = createPlace({ files: { [SETTINGS]: { permissions: { deny: ["Write(a)"] } } } });
  await updateBaseline(place);
  place.write({ [SETTINGS]: { permissions: { deny: ["Write(a)", "Write(b)"] } } });
  expect(scan(place).findings.map(({ accepted }) => accepted)).toEqual([true, undefined]);
});

test("a call that the host refuses by itself is not shown as allowed", async () => {
  const place = createPlace({ files: { ".gemini/settings.json": { context: { includeDirectories: ["~/notes"] } } } });
  const read = async (file_path: string) =>
    (await explain({ ...place, assumeTrusted: true, call: { tool: "read_file", input: { file_path } } })).hosts[0]?.by;
  expect(await read(join(place.home, "secret"))).toEqual(["Gemini CLI itself"]);
  expect(await read(join(place.home, "notes/a"))).toEqual([]);
});
