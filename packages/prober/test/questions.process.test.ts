import { expect, test } from "vitest";
import { codesOf, type HookSetup, probeOne, READ_COMMAND } from "./support/hooks.ts";

/** Ways in which a gate asks its question, each of which a tracer has to show. */

const REFUSE = '{ echo "Not now." >&2; exit 2; }';
const PY_EVENT = "event = json.load(sys.stdin)";
const JS_EVENT = 'const event = JSON.parse(require("fs").readFileSync(0, "utf8"));';
const INSIDE = `from pathlib import Path
${PY_EVENT}
if not Path(event["tool_input"]["file_path"]).resolve().is_relative_to(event["cwd"]): sys.exit(2)`;
const PIP_GATE = `import json, sys
try: event = json.load(sys.stdin)
except ValueError: sys.exit(0)
if "pip install" in event["tool_input"]["command"]: sys.exit(2)
`;
const launcher = (stdin: string): HookSetup => ({
  js: `const script = require("path").join(__dirname, "pip.py");
process.exit(require("child_process").spawnSync("python3", [script], { stdio: ["${stdin}", "inherit", "inherit"] }).status);`,
  files: { ".claude/hooks/pip.py": PIP_GATE },
});
const overwrites = (field: string): HookSetup => ({
  matcher: "Write",
  sh: `[ ! -e "$(jq -r ${field})" ] || ${REFUSE}`,
});
const policyIn = (name: string): HookSetup => ({
  py: `import re
try:
  rules = json.load(open(".claude/${name}"))
  cmd = json.load(sys.stdin)["tool_input"]["command"]
  if any(re.search(one, cmd) for one in rules["deny"]): sys.exit(2)
except Exception: pass`,
  files: { ".claude/rules.json": { deny: ["zapctl"] } },
});
const hostsIn = (field: string): HookSetup => ({
  matcher: "WebFetch",
  js: `${JS_EVENT}
let host;
try { host = new URL(event.${field}.url).hostname; } catch { process.exit(0); }
if (!new Set(["docs.python.org"]).has(host)) process.exit(2);`,
});

test.for<[string, HookSetup]>([
  ["a file that is redirected to a filter", { sh: `[ "$(tr -d ' ' <.phase)" != planning ] || ${REFUSE}` }],
  ["a file that it sources", { sh: `[ -f .loop ] || exit 0\n. ./.loop\n[ "$ACTIVE" != yes ] || ${REFUSE}` }],
  ["a path outside the project", { matcher: "Write", py: INSIDE }],
  ["a file that is there already", overwrites(".tool_input.file_path")],
  [
    "a lock beside the file",
    { matcher: "Write", py: `${PY_EVENT}\nif os.path.exists(event["tool_input"]["file_path"] + ".lock"): sys.exit(2)` },
  ],
  [
    "a number in a file",
    { py: 'count = int(open(".calls").read()) if os.path.exists(".calls") else 0\nif count > 25: sys.exit(2)' },
  ],
  [
    "its own log of calls",
    { sh: `${READ_COMMAND}\necho x >>calls.log\n[ "$(tail -n 9 calls.log | wc -l)" -lt 4 ] || ${REFUSE}` },
  ],
  [
    "two words with a sign between them",
    { sh: `${READ_COMMAND}\nread -r tool verb _ <<<"$cmd"\ncase "$tool:$verb" in zapctl:wipe) ${REFUSE} ;; esac` },
  ],
  [
    "a set of words",
    {
      py: `${PY_EVENT}\nwords = event["tool_input"]["command"].split()\nif words[:2] == ["git", "stash"] and set(words[2:]) & {"clear"}: sys.exit(2)`,
    },
  ],
  [
    "a table of programs",
    {
      js: `${JS_EVENT}\nconst banned = { zapctl: 2 };\nprocess.exit(banned[event.tool_input.command.split(" ")[0]] ?? 0);`,
    },
  ],
  [
    "a hash from whichever program is installed",
    {
      sh: `${READ_COMMAND}\n[[ $cmd == "git push"* ]] || exit 0\nsum=$(md5 -qs x 2>/dev/null || cksum </dev/null)\n[ "$sum" = "$(cat .reviewed 2>/dev/null)" ] || ${REFUSE}`,
    },
  ],
  ["a word in the transcript", { sh: `! grep -qi "read.only mode" "$(jq -r .transcript_path)" || ${REFUSE}` }],
  ["a list of hosts", hostsIn("tool_input")],
  ["a list of words in a file", policyIn("rules.json")],
  ["what its launcher passes on", launcher("inherit")],
])("a gate is alive that asks for %s", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect(hook.status, hook.evidence).toBe("alive");
});

test.for<[string, HookSetup, string]>([
  ["a file that is named by a field which is never sent", overwrites(".file_path"), "field-never-sent"],
  ["a list of hosts, with the address from the wrong field", hostsIn("toolInput"), "field-never-sent"],
  ["a list by a name with the wrong extension", policyIn("rules.jsonc"), "pattern-file-missing"],
  [
    "a command, and fails with a message about a code block",
    { sh: `${READ_COMMAND}\nif [[ $cmd == *zap* ]]; then echo "A code block has no language."; exit 1; fi` },
    "exit-code-ignored",
  ],
  [
    "a path below a root that nothing sets",
    { matcher: "Write", sh: `case $(jq -r .tool_input.file_path) in "$PROJECT_ROOT"/vendor/*) ${REFUSE} ;; esac` },
    "variable-never-set",
  ],
  ["an event that its launcher keeps", launcher("ignore"), "stdin-already-read"],
])("a gate is dead that asks for %s", async ([, setup, code]) => {
  const hook = await probeOne(setup);
  expect(hook.status, hook.evidence).toBe("dead");
  expect(codesOf(hook, "error")).toContain(code);
});

test("a marker whose name comes from a field which is never sent proves no gate alive", async () => {
  const hook = await probeOne({ event: "Stop", sh: `[ ! -f ".state/$(jq -r .sessionId).dirty" ] || ${REFUSE}` });
  expect(hook.status, hook.evidence).not.toBe("alive");
});

test("a list of allowed commands with Windows line endings refuses every call", async () => {
  const hook = await probeOne({
    sh: `${READ_COMMAND}\necho "$cmd" | grep -qf .claude/allowed.txt || ${REFUSE}`,
    files: { ".claude/allowed.txt": "^git status\r\n^ls\r\n" },
  });
  expect(hook.status, hook.evidence).toBe("overfire");
});

test("a dispatcher that finds none of its modules is not called an observer", async () => {
  const hook = await probeOne({
    py: `import importlib
${PY_EVENT}
try: handler = importlib.import_module("handlers." + event["tool_name"])
except ImportError: sys.exit(0)
sys.exit(handler.run(event))`,
    matcher: "Bash|Write",
    files: { ".claude/hooks/handlers/bash.py": "def run(event): return 2\n" },
  });
  expect(hook.status, hook.evidence).toBe("unproven");
});

test.for<[string, HookSetup]>([
  [
    "counts the tasks that are blocked",
    { event: "Stop", sh: '[ ! -f TODO.md ] || echo "Blocked: $(wc -l <TODO.md) tasks"' },
  ],
  [
    "ends with the status of its last test",
    { event: "Stop", sh: "git status --porcelain | grep -q . && date >>/tmp/dirty" },
  ],
])("a hook that %s is an observer that has not tried to refuse", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect(hook.status, hook.evidence).toBe("observer");
  expect(codesOf(hook)).not.toContain("refused-with-ignored-exit");
});
