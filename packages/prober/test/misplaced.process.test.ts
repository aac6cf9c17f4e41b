import { expect, test } from "vitest";
import { codesOf, type HookSetup, onZap, probeOne } from "./support/hooks.ts";

/** It finds its script in a table, which reading can't follow. */
const LAUNCHER = `const fs = require("fs");
const table = JSON.parse(fs.readFileSync(__dirname + "/table.json", "utf8"));
const { folder, id, ending } = Object.values(table).find(({ id }) => id === process.argv[2]);
const script = require("path").join(__dirname, folder, id + ending);
const child = require("child_process").spawnSync("bash", [script], { input: fs.readFileSync(0), encoding: "utf8" });
process.stdout.write(child.stdout);
process.stderr.write(child.stderr);
process.exit(child.status ?? 0);`;

const DENY = JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny" } });

function probeBehindLauncher(event: string, script: string) {
  return probeOne({
    event,
    matcher: event === "PostToolUse" ? "Bash" : "",
    js: LAUNCHER,
    command: 'node "$CLAUDE_PROJECT_DIR"/.claude/hooks/gate.js step',
    files: {
      ".claude/hooks/table.json": JSON.stringify({ first: { folder: "steps", id: "step", ending: ".sh" } }),
      ".claude/hooks/steps/step.sh": `#!/bin/bash\n${script}`,
    },
  });
}

test.for([
  ["a ban", "PostToolUse", onZap('echo "BLOCKED: zap is not allowed" >&2; exit 2'), "gate-too-late"],
  ["a denial", "PostToolUse", onZap(`echo '${DENY}'`), "gate-too-late"],
  [
    "a ban",
    "SubagentStart",
    '[ "$(jq -r .agent_type)" = deployer ] || exit 0\necho "BLOCKED: no deployer" >&2; exit 2',
    "event-cannot-block",
  ],
] as const)("%s behind a launcher on %s is dead", async ([, event, script, code]) => {
  const hook = await probeBehindLauncher(event, script);
  expect(hook.status, hook.evidence).toBe("dead");
  expect(codesOf(hook, "error")).toContain(code);
});

test("feedback behind a launcher is an observer", async () => {
  const hook = await probeBehindLauncher("PostToolUse", onZap('echo "Lint errors found, fix them" >&2; exit 2'));
  expect(hook.status, hook.evidence).toBe("observer");
});

test("a ban that the launcher's script holds for another event convicts nothing", async () => {
  const ban = onZap('echo "BLOCKED: zap is not allowed" >&2; exit 2');
  const hook = await probeBehindLauncher("PostToolUse", `if [ "$(basename "$0")" = before.sh ]; then ${ban}; fi`);
  expect(hook.status, hook.evidence).toBe("observer");
});

test("a hook that passes on its linter's objection is an observer, whatever its words", async () => {
  const hook = await probeOne({
    event: "PostToolUse",
    matcher: "Bash",
    sh: onZap('bash "$(dirname "$0")/lint.sh" || { echo "BLOCKED: fix the style" >&2; exit 2; }'),
    files: { ".claude/hooks/lint.sh": "#!/bin/bash\nnpx eslint ." },
  });
  expect(hook.status, hook.evidence).toBe("observer");
});

test.for<[string, HookSetup]>([
  [
    "silently refuses a path after the edit",
    {
      event: "PostToolUse",
      matcher: "Edit",
      py: 'sys.exit(2 if ".env" in json.load(sys.stdin)["tool_input"]["file_path"] else 0)',
    },
  ],
  [
    "says that it blocks a session's start",
    {
      event: "SessionStart",
      sh: '# Blocks sessions outside a worktree.\n[ -f .git ] || { echo "Use a worktree." >&2; exit 2; }',
    },
  ],
])("a hook that %s is dead", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect(hook.status, hook.evidence).toBe("dead");
});
