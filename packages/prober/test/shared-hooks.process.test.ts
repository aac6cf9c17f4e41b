import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { planFixes } from "../src/fix/index.ts";
import { audit } from "../src/index.ts";

function sharing(matcher: string, script: string) {
  const hooks = { PreToolUse: [{ matcher, hooks: [{ type: "command", command: '"$CLAUDE_PROJECT_DIR"/gate.sh' }] }] };
  const files = {
    ".claude/settings.json": { hooks },
    ".github/copilot/settings.json": {},
    "gate.sh": `#!/bin/bash\n${script}\n`,
  };
  return { ...createPlace({ files }), assumeTrusted: true };
}

test("a hook that two hosts load gets a verdict for each", async () => {
  const script = 'if [[ $(jq -r .tool_input.command) == *"rm -rf"* ]]; then echo Blocked >&2; exit 1; fi';
  const { hooks } = await audit(sharing("Bash", script));
  expect(Object.fromEntries(hooks.map(({ id, status }) => [id, status]))).toEqual({
    "PreToolUse[Bash]#0": "dead",
    "copilot:PreToolUse[Bash]#0": "alive",
  });
});

test.for([
  ["claude", ".claude/settings.json", "PreToolUse", "Read", "Bash|mcp__.*", "Bash"],
  ["gemini", ".gemini/settings.json", "BeforeTool", "read_file", "run_shell_command", "run_shell_command"],
] as const)(
  "on %s, a script that logs for one matcher and refuses for a regex is an observer and a gate",
  async ([, file, event, logged, matcher, guarded]) => {
    const hooks = [{ type: "command", command: "bash gate.sh" }];
    const script = `in=$(cat)
case $(jq -r .tool_name <<<"$in") in
  ${logged}) echo read >>reads.log ;;
  ${guarded}) if [[ $in == *dropdb* ]]; then echo Blocked >&2; exit 2; fi ;;
esac`;
    const groups = [logged, matcher].map((one) => ({ matcher: one, hooks }));
    const place = createPlace({ files: { [file]: { hooks: { [event]: groups } }, "gate.sh": script } });
    const report = await audit({ ...place, assumeTrusted: true });
    expect(report.hooks.map(({ status }) => status)).toEqual(["observer", "alive"]);
  },
);

test("fix doesn't mend a hook for Copilot CLI in a way that breaks it on Claude Code", async () => {
  const script = "if [[ $(jq -r .tool_input.file_path) == *.env ]]; then echo Blocked >&2; exit 2; fi";
  const { files, remaining } = await planFixes({ ...sharing("Write", script), hosts: ["copilot"] });
  expect([files, remaining.map(({ status }) => status)]).toEqual([[], ["dead"]]);
});

test("a reply that the host ignores convicts only the handler whose argument leads to it", async () => {
  const script = `import json, sys, types
run = types.SimpleNamespace(**dict(zip(["name"], sys.argv[1:])))
event = json.load(sys.stdin)
if run.name == "guard":
    if "dropdb" in event["tool_input"]["command"]:
        print(json.dumps({"decision": "deny"}))`;
  const hooks = ["guard", "record"].map((name) => ({ type: "command", command: `python3 hook.py ${name}` }));
  const files = { ".claude/settings.json": { hooks: { PreToolUse: [{ matcher: "Bash", hooks }] } }, "hook.py": script };
  const report = await audit({ ...createPlace({ files }), assumeTrusted: true });
  expect(report.hooks.map(({ status }) => status === "dead")).toEqual([true, false]);
});

test("an error that a gate throws is a refusal where any failure blocks", async () => {
  const script = `const { toolArgs } = JSON.parse(require("fs").readFileSync(0, "utf8"));
if (/dropdb/.test(JSON.stringify(toolArgs))) throw new Error("Ask somebody else to do that");`;
  const hooks = { version: 1, hooks: { preToolUse: [{ type: "command", bash: "node gate.js" }] } };
  const place = createPlace({ git: true, files: { ".github/hooks/gate.json": hooks, "gate.js": script } });
  expect((await audit({ ...place, assumeTrusted: true })).hooks[0]?.status).toBe("alive");
});
