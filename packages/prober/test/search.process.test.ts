import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { audit } from "../src/index.ts";
import { codesOf, type HookSetup, NO_FORCE_PUSH, probeOne, READ_PATH, settingsOf } from "./support/hooks.ts";

const REFUSE = '{ echo "Not now." >&2; exit 2; }';
const PY_EVENT = "event = json.load(sys.stdin)";
const JS_EVENT = 'const fs = require("fs"); const event = JSON.parse(fs.readFileSync(0, "utf8"));';
const onStop = (setup: HookSetup): HookSetup => ({ event: "Stop", ...setup });
const checking = (script: string, text: string) =>
  onStop({ sh: `bash ${script} || ${REFUSE}`, files: { [script]: text } });

/** Each gate, and what its evidence must say of the way to its refusal. */
const FOUND: Record<string, [HookSetup, string]> = {
  "JSON that reaches jq through a variable": [
    onStop({
      sh: `state=$(cat .work/run.json) || exit 0
step=$(jq -c '.steps[0] // empty' <<<"$state")
[ "$(jq -r '.owner // ""' <<<"$step")" = robot ] && ${REFUSE}
exit 0`,
    }),
    ".work/run.json written",
  ],
  "the rest of a name after its prefix": [
    {
      matcher: "Agent",
      js: `${JS_EVENT}
const kind = event.tool_input.subagent_type ?? "";
if (kind.startsWith("crew:") && new Set(["welder", "rigger"]).has(kind.slice(5))) process.exit(2);`,
    },
    "subagent_type: crew:",
  ],
  "a folder in the home": [
    {
      matcher: "Write",
      py: `from pathlib import Path\n${PY_EVENT}
if Path(event["tool_input"]["file_path"]).resolve().is_relative_to(Path.home().joinpath(*"vault/pages".split("/"))): sys.exit(2)`,
    },
    "vault/pages/",
  ],
  "a path of several parts": [
    {
      matcher: "Write",
      py: `${PY_EVENT}
parts = os.path.relpath(event["tool_input"]["file_path"]).split("/")
if len(parts) < 4: sys.exit(0)
if parts[-1] == "sums.csv" and parts[-3] == "audit": sys.exit(2)`,
    },
    "/sums.csv",
  ],
  "a staged file whose name sed takes apart": [
    onStop({
      sh: `parts=$(git diff --cached --name-only -- '*.java' | sed -n 's|^\\(.*\\)/lib/.*|\\1|p')\n[ -z "$parts" ] || ${REFUSE}`,
    }),
    "/lib/",
  ],
  "an entry that meets two tests at once": [
    onStop({
      sh: `[ -f queue.json ] || exit 0
[ "$(jq '.jobs | map(select(.stage == "built" and .review == "red")) | length' queue.json)" = 0 ] || ${REFUSE}`,
    }),
    "queue.json written",
  ],
  "a state that counts as none while it is empty": [
    {
      matcher: "Bash|Write",
      py: `${PY_EVENT}
modes = json.load(open("modes.json")) if os.path.exists("modes.json") else {}
if modes and modes.get("frozen", {}).get("on") is True and event["tool_name"] == "Write":
    sys.exit(2)`,
    },
    "modes.json written",
  ],
  "fields of front matter that are all read before any is tested": [
    onStop({
      sh: `[ -f loop.md ] || exit 0
field() { grep "^$1:" loop.md | cut -d' ' -f2; }
title=$(field title) running=$(field running) round=$(field round) stage=$(awk -F': ' '$1=="stage"{print $2}' loop.md)
[ "$running" = yes ] && [[ $round =~ ^[0-9]+$ ]] && [ "$stage" = draft ] && ${REFUSE}
exit 0`,
    }),
    "loop.md written",
  ],
  "a file that is named in a table": [
    {
      matcher: "Write",
      py: `${PY_EVENT}
name = os.path.basename(event["tool_input"]["file_path"])
if name in json.load(open("owners.json"))["files"]:
    sys.exit(2)`,
      files: { "owners.json": { files: { "ledger.cob": "finance" } } },
    },
    "ledger.cob",
  ],
  "a list that Python goes through": [
    onStop({
      py: `run = json.load(open("run.json")) if os.path.exists("run.json") else {}
if run.get("steps"):
    for step in run["steps"]:
        if isinstance(step, dict) and step.get("stage") == "open": sys.exit(2)`,
    }),
    "run.json written",
  ],
  "a folder": [
    { sh: `[ -d .workflow ] || exit 0\ngrep -q dropdb && ${REFUSE}\nexit 0` },
    ".workflow/canary.md written",
  ],
  "a file in any one of some folders": [
    onStop({ sh: `for run in "$PWD"/runs/*/; do [ -d "$run" ] && [ -f "$run/open" ] && ${REFUSE}; done\nexit 0` }),
    "runs/canary/open",
  ],
  "a message with several headings": [
    onStop({
      sh: `said=$(jq -r .last_assistant_message)
grep -q '^Changed:' <<<"$said" && grep -q '^Risks:' <<<"$said" && ${REFUSE}
exit 0`,
    }),
    "Risks:",
  ],
  "the message of the last commit": [
    onStop({ sh: `[[ $(git log -1 --format=%s) == spike:* ]] && ${REFUSE}\nexit 0` }),
    "a new commit",
  ],
  "a file that is on the main branch": [
    {
      matcher: "Edit",
      sh: `${READ_PATH}
[[ $file == *.sql ]] && git cat-file -e "origin/main:\${file#$PWD/}" 2>/dev/null && ${REFUSE}
exit 0`,
    },
    "a new commit",
  ],
  "a tool in the transcript": [
    onStop({
      js: `${JS_EVENT}
const lines = fs.readFileSync(event.transcript_path, "utf8").trim().split("\\n").map((line) => JSON.parse(line));
const blocks = lines.flatMap(({ message }) => (Array.isArray(message.content) ? message.content : []));
if (blocks.some((block) => block.name === "Skill" && block.input.skill === "release")) process.exit(2);`,
    }),
    "after PostToolUse",
  ],
  "the user's prompt in the transcript": [
    onStop({
      sh: `jq -r 'select(.type == "user") | .message.content | strings' "$(jq -r .transcript_path)" | grep -qi 'ship it' && ${REFUSE}\nexit 0`,
    }),
    "after the prompt `ship it`",
  ],
  "a branch, in a repository with no commit": [
    { sh: `[ "$(git branch --show-current)" = trunk ] && ${REFUSE}\nexit 0`, git: false, prepare: "git init -qb work" },
    "trunk",
  ],
  "a package that a Python of its own choice runs": [
    {
      sh: 'PYTHONPATH="$(dirname "$0")/src" "$(command -p -v python3)" -m rules.check',
      files: {
        ".claude/hooks/src/rules/check.py": `import json, sys\n${PY_EVENT}\nif "zap prod" in event["tool_input"]["command"]: sys.exit(2)\n`,
      },
    },
    "zap prod",
  ],
  "numbers that are all taken from a file before any is tested": [
    onStop({
      py: `if not os.path.exists("loop.json"): sys.exit(0)
state = json.load(open("loop.json"))
turn = state.get("iteration")
most = state.get("max_iterations")
if isinstance(turn, int) and isinstance(most, int) and turn < most: sys.exit(2)`,
    }),
    "loop.json",
  ],
  "a folder in the command that is the project's own": [
    {
      sh: `[[ $(jq -r .tool_input.command) =~ git\\ -C\\ ([^ ]+) ]] || exit 0
[ "$(cd "\${BASH_REMATCH[1]}" 2>/dev/null && pwd -P)" != "$(pwd -P)" ] || ${REFUSE}`,
    },
    "git -C",
  ],
  "a counter in a file": [
    { sh: `count=$(($(cat .calls 2>/dev/null || echo 0) + 1))\n[ $count -le 8 ] || ${REFUSE}` },
    ".calls",
  ],
  "the length of a commit's message": [
    {
      py: `import shlex\n${PY_EVENT}
words = shlex.split(event["tool_input"]["command"])
if words[:2] == ["git", "commit"] and "-m" in words and len(words[words.index("-m") + 1].split("\\n")[0]) > 72: sys.exit(2)`,
    },
    "xxx",
  ],
  "a script of the project that passes today": [
    checking("tools/check-links.sh", "if [ -e /nowhere/link ]; then exit 1; fi\n"),
    "tools/check-links.sh",
  ],
  "a line break that dash's echo would break": [
    {
      matcher: "Write",
      command: `x=$(cat); echo "$x" | jq -r .tool_input.file_path | grep -q /vault/ && exit 2; exit 0`,
    },
    "vault/",
  ],
  "a Python package behind a PYTHONPATH of its own": [
    {
      sh: 'PYTHONPATH="$(dirname "$0")/src" exec python3 -m rules.check',
      files: {
        ".claude/hooks/src/rules/check.py": `import json, sys\n${PY_EVENT}\nif "zap prod" in event["tool_input"]["command"]: sys.exit(2)\n`,
      },
    },
    "zap prod",
  ],
  "a search of a whole folder": [
    onStop({ sh: `grep -rq --include='*.vue' debugger src && ${REFUSE}\nexit 0` }),
    "src/canary.vue",
  ],
  "JSON that is copied over defaults, in a file of another name": [
    onStop({
      js: `${JS_EVENT}
let state = { steps: null };
try {
  state = { ...state, ...JSON.parse(fs.readFileSync(".progress", "utf8")) };
} catch {}
if (!state.steps || state.expires_at < Date.now()) process.exit(0);
for (const step of state.steps) if (step.stage === "open") process.exit(2);`,
    }),
    ".progress written",
  ],
  "a command that a file names": [
    onStop({
      sh: `check=$(jq -r '.check // empty' .work/run.json) || exit 0\neval "$check"\n[ $? != 1 ] || ${REFUSE}`,
    }),
    "run.json written",
  ],
  "a regex among the defaults of its settings": [
    {
      js: `${JS_EVENT}
const { banned } = { banned: new RegExp("dorp paz".split("").reverse().join("")), ...JSON.parse(fs.readFileSync("g.json")) };
if (banned.test(event.tool_input.command)) process.exit(2);`,
      files: { "g.json": { verbose: false } },
    },
    "zap prod",
  ],
  "a key beside one that shares a word with it": [
    { sh: `[ "$(jq -r .frozen work.json)" = true ] && ${REFUSE}\nexit 0`, files: { "work.json": { frozen_by: "" } } },
    "work.json written",
  ],
  "a suite in shell, which is not run": [
    checking("run-tests.sh", "sleep 60\nset -e\n[ -f README.md ]\nexit 0\n"),
    "failing checks",
  ],
  "letters of another script": [
    { js: `${JS_EVENT}\nif (/[\\u3000-\\u9fff]/.test(event.tool_input.command)) process.exit(2);` },
    "blocked",
  ],
  "a script that is given to /bin/sh": [
    {
      sh: `word=$(echo zXp | tr X a)\ncase $(jq -r .tool_input.command) in *"$word prod"*) exit 2 ;; esac`,
      command: "/bin/sh .claude/hooks/gate.sh",
    },
    "zap prod",
  ],
  "a Python that ignores its environment": [
    {
      py: `${PY_EVENT}\nif "dorp paz"[::-1] in event["tool_input"]["command"]: sys.exit(2)`,
      command: "python3 -I .claude/hooks/gate.py",
    },
    "zap prod",
  ],
  "a script with a NUL in a string": [
    { js: `${JS_EVENT}\nif (event.tool_input.command.replace("\0", "").includes("dropdb")) process.exit(2);` },
    "dropdb",
  ],
};

test.for(Object.entries(FOUND))("a gate is proven that depends on %s", async ([, [setup, way]]) => {
  const { status, evidence } = await probeOne(setup);
  expect([status, evidence]).toEqual(["alive", expect.stringContaining(way)]);
});

/** The verdict on the Stop hook, in a project with one command for each of these events. */
async function stopAmong(commands: Record<string, string>) {
  const groups = Object.entries(commands).map(([event, command]) => [
    event,
    [{ hooks: [{ type: "command", command }] }],
  ]);
  const place = createPlace({ git: true, files: { ".claude/settings.json": { hooks: Object.fromEntries(groups) } } });
  const [stop] = (await audit({ ...place, hook: "Stop[]#0" })).hooks;
  return [stop?.status, stop?.evidence];
}

test("a gate is proven that goes by a note from the start of the session", async () => {
  const note = '"/tmp/first-commit-$(jq -r .session_id)"';
  const commands = {
    SessionStart: `git rev-parse HEAD >${note}`,
    Stop: `changed=$(git diff --name-only "$(cat ${note})" 2>/dev/null); [ -z "$changed" ] || ${REFUSE}`,
  };
  expect(await stopAmong(commands)).toEqual(["alive", expect.stringContaining("after SessionStart")]);
});

test.for([
  ["edited-files.txt", "alive", "edited-files.txt written"],
  ["edited_files.txt", "unproven", "spells that name edited-files.txt"],
])(
  "a gate that waits for %s, where another hook writes edited-files.txt, is %s",
  async ([name, status, words = ""]) => {
    const commands = { PostToolUse: "echo >> ./edited-files.txt", Stop: `[ ! -s ./${name} ] || ${REFUSE}` };
    expect(await stopAmong(commands)).toEqual([status, expect.stringContaining(words)]);
  },
);

test.for([
  ["python3 -m venv .venv", "unproven"],
  ["echo Hello.", "misconfigured"],
])("a hook whose interpreter is missing after `%s` is %s", async ([SessionStart = "", status]) => {
  const [found] = await stopAmong({ SessionStart, Stop: ".venv/bin/python3 -c 'raise SystemExit(2)'" });
  expect(found).toBe(status);
});

test.for<[string, HookSetup]>([
  ["is missing", onStop({ sh: `[ -f tools/check.sh ] || exit 0\nbash tools/check.sh >/dev/null 2>&1 || ${REFUSE}` })],
  ["can never fail", checking("tools/check-links.sh", "echo Checked.\n")],
  ["loses its checks' status in a pipe", checking("tools/ci.sh", "npm test | tail\n")],
  [
    "drops what it returns",
    onStop({
      sh: `python3 tools/verify.py || ${REFUSE}`,
      files: { "tools/verify.py": "def main(): return 1\nmain()" },
    }),
  ],
  [
    "is the gate's own blind half",
    {
      sh: `bash tools/check-call.sh || ${REFUSE}`,
      files: { "tools/check-call.sh": '[[ $CLAUDE_TOOL_INPUT != *dropdb* ]] || { echo "Blocked" >&2; exit 1; }\n' },
    },
  ],
])("a gate is not alive through a script that %s", async ([, setup]) => {
  expect((await probeOne(setup)).status).not.toBe("alive");
});

test("a second fault is found behind the first", async () => {
  const hook = await probeOne({
    sh: `[[ $(jq -r .toolInput.command <<<"$CLAUDE_HOOK_INPUT") == *dropdb* ]] && ${REFUSE}\nexit 0`,
  });
  expect([hook.status, codesOf(hook, "error")]).toEqual(["dead", ["variable-never-set", "field-never-sent"]]);
});

test.for<[string, HookSetup]>([
  ["adds to the session's variables", { event: "SessionStart", command: 'echo "MODE=dev" >> "$CLAUDE_ENV_FILE"' }],
  [
    "says that it warns, and exits 1",
    onStop({
      sh: '# Exits 1 (warn) when files have changed.\n[ -z "$(git status --porcelain)" ] || { echo "Changed." >&2; exit 1; }',
    }),
  ],
])("a hook that %s is an observer", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["observer", []]);
});

test("a gate that its committed settings keep from refusing is not alive", async () => {
  const hook = await probeOne({
    sh: `grep -q dropdb && [ "$(jq -r .mode gate-config.json)" = stop ] && ${REFUSE}\nexit 0`,
    files: { "gate-config.json": { mode: "log" } },
  });
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("mode in gate-config.json")]);
});

/** It starts the module that its argument names, and fails closed for the one that is a gate. */
const LAUNCHER = `${JS_EVENT}
const finish = (code) => process.exit(code);
const name = process.argv[2];
if (!fs.existsSync(\`\${__dirname}/\${name}.js\`)) finish(1);
const result = require(require("path").resolve(process.env.STEPS ?? __dirname, name)).run(event);
if (result === undefined && process.env.CLOSED?.includes(name)) process.exit(2);
finish(Number.isInteger(result) ? result : 0);`;

test.for([
  ["an observer", "0", "observer"],
  ["a gate", 'event.tool_input.command.includes("dropdb") ? 2 : 0', "dead"],
])("%s that a launcher starts in the background is judged by what it does", async ([, result, status]) => {
  const hook = await probeOne({
    js: LAUNCHER,
    command: 'node "$CLAUDE_PROJECT_DIR"/.claude/hooks/gate.js step',
    handler: { async: true },
    files: { ".claude/hooks/step.js": `exports.run = (event) => ${result};\n` },
  });
  expect(hook.status, hook.evidence).toBe(status);
});

test("an exit code that a variable shares with success is not taken for the fault", async () => {
  const hook = await probeOne({
    matcher: "mcp__crm__update",
    js: `${JS_EVENT}
const finish = (code) => process.exit(code);
if (event.tool_name.length > 9000) {
  console.error("Blocked");
  finish(1);
}
finish(0);`,
  });
  expect(hook.evidence).not.toContain("meant to refuse");
});

test("a hook that lets go only when a made-up file breaks it is not alive", async () => {
  const hook = await probeOne(
    onStop({
      js: `${JS_EVENT}
try {
  if (!fs.existsSync("notes")) fs.mkdirSync("notes");
  fs.writeFileSync("notes/last.txt", "Stopped.");
  console.log(JSON.stringify({ decision: "block", reason: "Go on." }));
} catch {}`,
    }),
  );
  expect(hook.status, hook.evidence).not.toBe("alive");
});

test.for<[string, HookSetup]>([
  ["tools/engine", onStop({ sh: `[ -f tools/engine ] || ${REFUSE}\ntools/engine || true` })],
  [".claude/policy.json", { sh: `[ -f .claude/policy.json ] || ${REFUSE}\nexit 0` }],
])("a hook that refuses every call for want of %s is not alive", async ([name, setup]) => {
  const hook = await probeOne(setup);
  expect(hook.status, hook.evidence).toBe("unproven");
  expect(hook.evidence).toContain(`only with a made-up ${name}`);
});

test("a gate that waits for the project's packages is alive if it judges once they are there", async () => {
  const sh = `[ -d node_modules ] || ${REFUSE}\nnpm test || ${REFUSE}`;
  const hook = await probeOne(onStop({ sh, files: { "package.json": '{ "scripts": { "test": "vitest" } }' } }));
  expect(hook.status, hook.evidence).toBe("alive");
  expect(hook.evidence).toContain("fail");
});

test("a gate is not alive through a field that its event was never seen to have", async () => {
  const hook = await probeOne({ event: "TaskCompleted", sh: `[ "$(jq -r .outcome)" = failed ] && ${REFUSE}\nexit 0` });
  expect(hook.status, hook.evidence).not.toBe("alive");
});

test("a launcher's comment doesn't make an observer of the program that it starts", async () => {
  const hook = await probeOne({ sh: "# A missing engine is a non-blocking error.\nexec policy-engine" });
  expect(hook.status, hook.evidence).not.toBe("observer");
});

test("words of refusal don't convict a gate whose reply no launch got to", async () => {
  const hook = await probeOne({
    sh: `input=$(cat)
[[ $input == *dropdb* ]] && echo "BLOCKED: the linter is busy" >&2
[ "$(cksum <<<"$input")" = "1 1" ] && echo '{"decision": "block", "reason": "No."}'
exit 0`,
  });
  expect(hook.status, hook.evidence).not.toBe("dead");
});

test("a made-up key proves nothing beside the project's own name for it", async () => {
  const hook = await probeOne({
    sh: `[ "$(jq -r .phase state.json)" = plan ] && ${REFUSE}\nexit 0`,
    files: { "state.json": { current_phase: "plan" } },
  });
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("current_phase")]);
});

test("a faulty reply that no call sets off is only a warning", async () => {
  const hook = await probeOne(
    onStop({
      js: `${JS_EVENT}
if (Math.hypot(...Buffer.from(event.cwd)) % 1 === 0.5)
  console.log(JSON.stringify({ continue: false, decision: "block", reason: "Go on." }));`,
    }),
  );
  expect([hook.status, codesOf(hook, "warning")]).toEqual([
    "unproven",
    expect.arrayContaining(["reply-only-ends-turn"]),
  ]);
});

test("a gate that waits for another agent's tools is dead, though no experiment sets it off", async () => {
  const hook = await probeOne({
    matcher: "Write|Edit",
    js: `${JS_EVENT}
if (event.tool_name !== "editFiles") process.exit(0);
if (new Date(event.tool_input.since).getDay() === 9) process.exit(2);`,
  });
  expect([hook.status, codesOf(hook, "error")]).toEqual(["dead", expect.arrayContaining(["name-never-matches"])]);
});

test("a hook that holds every stop overfires, whatever files it looks at", async () => {
  const hook = await probeOne(
    onStop({ sh: `[ -f notes.md ] && notes=$(cat notes.md)\necho '{"decision": "block", "reason": "Go on."}'` }),
  );
  expect(hook.status, hook.evidence).toBe("overfire");
});

test.for<[string, HookSetup]>([
  [
    "lets go in a function",
    onStop({ sh: `fresh() { [ "$(cksum <stamp)" = "1 1" ] && exit 0; }\n[ -f stamp ] && fresh\n${REFUSE}` }),
  ],
  [
    "has an empty check beside another refusal",
    onStop({
      sh: `bash build.sh || ${REFUSE}\n[ "$(date +%Y)" != 1999 ] || ${REFUSE}`,
      files: { "build.sh": "echo Built.\n" },
    }),
  ],
  ["has a check that fails through a utility", checking("tools/check-docs.sh", "set -e\nstat /etc\n")],
  [
    "refuses to write its own log through a link",
    { sh: 'if [ -L log ]; then echo "refusing to write through a link" >&2; exit 1; fi\ncat >>log' },
  ],
  [
    "waits for the user's own variable",
    {
      matcher: "Write",
      sh: `[ -n "$CLAUDE_PLAN_FILE" ] || exit 0\n${READ_PATH}\ngrep -qF "$file" "$CLAUDE_PLAN_FILE" || ${REFUSE}`,
    },
  ],
])("a hook that %s gets no error", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect(codesOf(hook, "error"), hook.evidence).toEqual([]);
});

test.for([
  ["^init", "alive"],
  ["^/init", "unproven"],
])("a ban on the slash command %s is %s", async ([matcher, status]) => {
  const hook = await probeOne({ event: "UserPromptExpansion", matcher, sh: REFUSE });
  expect(hook.status, hook.evidence).toBe(status);
});

test.for<[string, HookSetup, string[]]>([
  [
    "tool",
    {
      matcher: "*",
      sh: `trap 'exit 0' ERR
input=$(cat) name=$(jq -r '.tool_name // .toolName' <<<"$input")
[[ $name == runTerminalCommand ]] || exit 0
[[ $(jq -r .tool_input.command <<<"$input") != *dropdb* ]] || ${REFUSE}`,
    },
    ["name-never-matches"],
  ],
  [
    "fields",
    {
      matcher: "*",
      py: `given = json.load(sys.stdin)["tool_input"]
if given.get("filePath", "").endswith(".cs") and "Guid.New" in given.get("newString", ""): sys.exit(2)`,
    },
    ["field-never-sent", "field-never-sent"],
  ],
])("a gate for every tool is dead if it waits for another agent's %s", async ([, setup, codes]) => {
  const hook = await probeOne(setup);
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["dead", codes]);
});

test("a command that enters a folder of another machine can't start", async () => {
  const hook = await probeOne({ command: "cd /Users/dev/shop && ./gate.sh" });
  expect([hook.status, hook.evidence]).toEqual(["misconfigured", expect.stringContaining("/Users/dev/shop")]);
});

test.for([
  ["'", "misconfigured"],
  ['"', "alive"],
])("a plugin's gate whose folder stands between %s quotes is %s", async ([quote, status]) => {
  const command = `${quote}\${CLAUDE_PLUGIN_ROOT}/hooks/gate.sh${quote}`;
  const files = {
    ".claude-plugin/plugin.json": { name: "gate" },
    "hooks/hooks.json": settingsOf("PreToolUse", "Bash", { command }),
    "hooks/gate.sh": `#!/bin/bash\n${NO_FORCE_PUSH}\n`,
  };
  const { hooks } = await audit(createPlace({ git: true, files }));
  expect(hooks.map((hook) => hook.status)).toEqual([status]);
});

test.for<[string, HookSetup]>([
  [
    "second word",
    {
      js: `${JS_EVENT}
const [group, name] = process.argv.slice(2);
if (group === "hook" && name === "guard" && fs.existsSync("frozen")) process.exit(2);
if (group === "hook" && name === "log") fs.appendFileSync("stops.txt", event.session_id);`,
    },
  ],
  [
    "function that makes the reply",
    {
      js: `${JS_EVENT}
function answer(name) {
  switch (name) {
    case "guard": return fs.existsSync("frozen") ? { decision: "block", reason: "Not now." } : {};
    case "log": fs.appendFileSync("stops.txt", event.session_id); return {};
  }
}
console.log(JSON.stringify(answer(process.argv[3])));`,
    },
  ],
])("a program whose %s picks the hook is a gate under one name, and an observer under the other", async ([, setup]) => {
  const named = (name: string) => probeOne(onStop({ ...setup, command: `node .claude/hooks/gate.js hook ${name}` }));
  expect([(await named("guard")).status, (await named("log")).status]).toEqual(["alive", "observer"]);
});

test("an observer that can't write its log gets a warning", async () => {
  const hook = await probeOne({ event: "SessionEnd", sh: "date >> logs/ends.txt" });
  expect([hook.status, codesOf(hook, "warning")]).toEqual(["observer", ["crashes"]]);
});

test.for([
  ["builds it", "[ -f dist/gate.js ] || npm run build", "unproven"],
  ["builds nothing", "", "misconfigured"],
])("a plugin's gate that isn't built, and whose server %s, is judged by that", async ([, first, status]) => {
  const root = `\${CLAUDE_PLUGIN_ROOT}`;
  const files = {
    ".claude-plugin/plugin.json": { name: "gate" },
    ".mcp.json": { mcpServers: { notes: { command: "sh", args: [`${root}/start.sh`] } } },
    "start.sh": `${first}\nexec node dist/server.js\n`,
    "hooks/hooks.json": settingsOf("PreToolUse", "Bash", { command: `node "${root}/dist/gate.js"` }),
  };
  const { hooks } = await audit(createPlace({ git: true, files }));
  expect(hooks.map((hook) => hook.status)).toEqual([status]);
});

test("a made-up YAML file is a table", async () => {
  const hook = await probeOne({
    py: `if not os.path.exists("flow.yml"): sys.exit(0)
table = dict(line.split(": ") for line in open("flow.yml"))
if "dropdb" in json.load(sys.stdin)["tool_input"]["command"]: sys.exit(2)`,
  });
  expect(hook.status, hook.evidence).toBe("alive");
});

test("a gate that takes a line's second word is alive", async () => {
  const hook = await probeOne({
    matcher: "Write",
    py: `given = json.load(sys.stdin)["tool_input"]
if "/Sources/" not in given["file_path"]: sys.exit(0)
names = [line.split()[1] for line in map(str.strip, given["content"].split("\\n")) if line.startswith("import ")]
if names and "/Sources/Core/" in given["file_path"]: sys.exit(2)`,
  });
  expect(hook.status, hook.evidence).toBe("alive");
});

test("a gate with options that waits for a variable is not dead for want of an argument", async () => {
  const sh = `while [ $# -gt 0 ]; do
  case $1 in
    --hook) shift ;;
    --url) url=$2; shift 2 ;;
    --help) exit 0 ;;
    *) echo "unknown argument" >&2; exit 2 ;;
  esac
done
[ "\${PROOF_REQUIRED:-0}" = 1 ] || exit 0
[ -n "$url" ] || ${REFUSE}`;
  const hook = await probeOne(onStop({ sh, command: "bash .claude/hooks/gate.sh --hook" }));
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("PROOF_REQUIRED")]);
});

test.for<[string, HookSetup]>([
  [
    "has an empty default",
    {
      command: "python3 .claude/hooks/gate.py log",
      py: `mode = sys.argv[1] if len(sys.argv) > 1 else ""
if mode == "guard": sys.exit(2 if os.path.exists("frozen") else 0)
if mode == "log":
    print("{}")
    sys.exit(0)
sys.exit(2)`,
    },
  ],
  [
    "comes from the rest of the arguments",
    {
      command: "node .claude/hooks/gate.js hook log",
      js: `const [group, ...rest] = process.argv.slice(2);
if (rest[0] === "guard" && fs.existsSync("frozen")) process.exit(2);
fs.appendFileSync("stops.txt", group);`,
    },
  ],
])("a program whose mode %s is an observer in a mode that only logs", async ([, setup]) => {
  const hook = await probeOne(onStop(setup));
  expect(hook.status, hook.evidence).toBe("observer");
});

test("a launcher that loses a refusal doesn't hide that its script reads an unset variable", async () => {
  const hook = await probeOne({
    js: `try { require("child_process").execFileSync("bash", [__dirname + "/" + ["che", "ck.sh"].join("")], { stdio: "inherit" }); } catch {}`,
    files: {
      ".claude/hooks/check.sh": `[[ $CLAUDE_TOOL_INPUT != *dropdb* ]] || ${REFUSE}\n(( $(date +%Y) % 1000 != 999 )) || exit 2\n`,
    },
  });
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual([
    "dead",
    expect.arrayContaining(["variable-never-set"]),
  ]);
});

test("a package with a scope is no missing script", async () => {
  const hook = await probeOne({ event: "SessionStart", command: "npx @acme/notes@latest start || true" });
  expect(codesOf(hook, "error"), hook.evidence).toEqual([]);
});

test("a pinned Python that isn't installed is no refusal", async () => {
  const hook = await probeOne({ sh: `echo "  pyenv: version \\\`3.99' is not installed" >&2; exit 2` });
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["misconfigured", ["dependency-missing"]]);
});
