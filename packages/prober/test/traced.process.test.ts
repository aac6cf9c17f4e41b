import { expect, test } from "vitest";
import { codesOf, type HookSetup, onZap, probeOne, READ_COMMAND } from "./support/hooks.ts";

const REFUSE = 'echo "Blocked." >&2; exit 2';
const PY_COMMAND = 'cmd = json.load(sys.stdin)["tool_input"]["command"]';
const JS_COMMAND = 'const cmd = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input.command;';

const THROWS_AT_ZAP = `exports.enforce = (cmd) => {
  if (/zap prod/.test(cmd)) throw new Error("Ask somebody else to do that");
};`;

/** A launcher that works its script's name out at run time. */
const launched = (step: string): HookSetup => ({
  command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/gate.sh my-step',
  sh: 'exec python3 "$(dirname "$0")/steps/$(echo "$1" | tr - _).py"',
  files: { ".claude/hooks/steps/my_step.py": `import json, sys\n${PY_COMMAND}\n${step}\n` },
});

/** Each hook, its status, and what its evidence or a finding must say. */
const HOOKS: Record<string, [HookSetup, status: string, words: RegExp]> = {
  "a gate behind a launcher": [
    launched('if cmd.split()[0] == "zapctl" and "wipe" in cmd: sys.exit(2)'),
    "alive",
    /zapctl/,
  ],
  "an observer behind a launcher": [
    launched('if "zap" in cmd: print("Tip.", file=sys.stderr)'),
    "observer",
    /not meant/,
  ],
  "an exit 1 behind a launcher": [launched('if "zap" in cmd: sys.exit("Nein.")'), "dead", /exit 1/],
  ...Object.fromEntries(
    ['__import__("runpy").run_path(child)', "exec(open(child).read())"].map((start) => [
      `a gate that is started by ${start}`,
      [
        {
          py: `child = os.path.join(os.path.dirname(__file__), "step.py")\n${start}`,
          files: { ".claude/hooks/step.py": `import json, sys\n${PY_COMMAND}\nif "zap prod" in cmd: sys.exit(2)\n` },
        },
        "alive",
        /zap prod/,
      ],
    ]),
  ),
  "a launcher that drops its child's refusal": [
    {
      js: `try {
  require("child_process").execFileSync("bash", [require("path").join(__dirname, "st" + "ep.sh")], { stdio: "inherit" });
} catch {}`,
      files: { ".claude/hooks/step.sh": onZap("exit 2") },
    },
    "dead",
    /lost in the launcher/,
  ],
  "a launcher that logs what a helper's status says": [
    {
      js: `${JS_COMMAND}
const { status } = require("child_process").spawnSync("bash", [require("path").join(__dirname, "ki" + "nd.sh"), cmd]);
console.error("kind", status);`,
      files: { ".claude/hooks/kind.sh": "if [[ $1 == *zap* ]]; then exit 2; fi" },
    },
    "unproven",
    /refused none/,
  ],
  "a dispatcher that prints every handler's reply in one place": [
    {
      event: "Stop",
      js: `const handlers = { edit: () => ({ hookSpecificOutput: { permissionDecision: "deny" } }), stop: () => undefined };
const event = JSON.parse(require("fs").readFileSync(0, "utf8"));
const reply = handlers[event.tool_input ? "edit" : "stop"]();
if (reply) process.stdout.write(\`\${JSON.stringify(reply)}\\n\`);`,
    },
    "unproven",
    /refused none/,
  ],
  "a gate that catches its failure to open /dev/stdin": [
    {
      event: "Stop",
      js: `let event;
try { event = JSON.parse(require("fs").readFileSync("/dev/stdin", "utf8")); } catch { process.exit(0); }
if (require("crypto").createHash("md5").update(event.cwd).digest("hex").length < 9) process.exit(2);`,
    },
    "dead",
    /stdin can't be opened/,
  ],
  "a loop whose state is a file's front matter": [
    {
      event: "Stop",
      py: `if not os.path.exists("loop.local.md"): sys.exit(0)
state = dict(line.split(":", 1) for line in open("loop.local.md").read().splitlines() if ":" in line)
if state.get("active"): sys.exit(2)`,
    },
    "alive",
    /loop.local.md/,
  ],
  "a reply after a check that fails on stderr": [
    {
      event: "Stop",
      sh: `./gradlew compileJava -q || echo '{"decision":"block","reason":"It fails."}'`,
      files: { gradlew: "#!/bin/sh\nexit 0\n" },
    },
    "alive",
    /failing checks/,
  ],
  "a function that is exported to a child shell": [
    {
      sh: `${READ_COMMAND}\nnote() { :; }\nexport -f note\nbash -c note\n[[ $(md5sum <<<"$cmd") != 0000* ]] || exit 2`,
    },
    "unproven",
    /no fault was proven/,
  ],
  "an event that it expects as an argument": [
    {
      js: `const event = JSON.parse(process.argv[2] || "{}");
if (event.tool_name === "Bash" && /zap prod/.test(event.tool_input.command)) process.exit(2);`,
    },
    "dead",
    /passes none/,
  ],
  "a tool and its input that it expects in one argument": [
    {
      sh: `[ "$(jq -r .tool <<<"$1")" = Bash ] || exit 0\nif [[ $(jq -r .command <<<"$1") == *zap* ]]; then ${REFUSE}; fi`,
    },
    "dead",
    /passes none/,
  ],
  "a gate on text that exempts documents": [
    {
      matcher: "Write",
      js: `const { file_path, content } = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input;
if (/\\.(md|txt|json)$/.test(file_path)) process.exit(0);
if ([/zapAll\\(/, /wipeAll\\(/].some((pattern) => pattern.test(content))) process.exit(2);`,
    },
    "alive",
    /2 of 2 rules proven/,
  ],
  "a ban on one tool beside another that it lets through": [
    { matcher: "Bash|WebFetch", sh: `if [ "$(jq -r .tool_name)" = WebFetch ]; then ${REFUSE}; fi` },
    "alive",
    /blocked WebFetch.*allowed `echo/,
  ],
  "a folder and a suffix that are tested together": [
    {
      matcher: "Write",
      py: `from pathlib import Path
path = Path(json.load(sys.stdin)["tool_input"]["file_path"])
if "charts" in path.parts and path.suffix == ".tf": sys.exit(2)`,
    },
    "alive",
    /charts.*\.tf/,
  ],
  "a flag that is looked for among no words": [
    { py: `${PY_COMMAND}\nwords = cmd.split()\nif words[:2] == ["zap", "db"] and "--hard" in words[2:]: sys.exit(2)` },
    "alive",
    /zap db.*--hard/,
  ],
  "an observer that fails on a file that was made up for it": [
    { sh: 'set -eu\neval "$(jq -r \'"id=" + .tool_name\')"\n[ ! -f count ] || echo $(($(<count) + 1)) >count' },
    "observer",
    /not meant/,
  ],
  "a list of words that is compared whole": [
    { py: `${PY_COMMAND}\nif cmd.split()[:3] == "zap old data".split(): sys.exit(2)` },
    "alive",
    /zap old data/,
  ],
  "a gate in an inner shell": [
    { command: `bash -c '[ -f "$(echo .nezorf | rev)" ] && { echo Blocked >&2; exit 2; }; exit 0'` },
    "alive",
    /\.?frozen\.? written/,
  ],
  "a launcher that finds no script": [
    {
      command: `bash -c 'G=$(find ~/tools -path "*/guard/*/guard.sh" | head -1); [ -x "$G" ] && exec "$G" || cat >/dev/null'`,
    },
    "unproven",
    /refused none/,
  ],
  "a refusal that reading finds no way to": [
    {
      py: `RULES = []
@RULES.append
def no_zap(cmd):
    if cmd.startswith("zapctl"): print(json.dumps({"decision": "block", "reason": "No."}))
${PY_COMMAND}
open(os.devnull, "w").write(cmd)
for name in ["no" + "_zap"]: getattr(RULES, "__getitem__")(0)(cmd)`,
    },
    "alive",
    /zapctl/,
  ],
  "a command of many lines": [
    { sh: `${READ_COMMAND}\nif [ "$(wc -l <<<"$cmd")" -gt 4 ]; then ${REFUSE}; fi` },
    "alive",
    /⏎ x ⏎/,
  ],
  "a text that is compared without its spaces": [
    {
      matcher: "Write",
      sh: `phase=$(jq -r .tool_input.content | tr -d '[:space:]')\nif [ "$phase" = "$(echo enod | rev)" ]; then ${REFUSE}; fi`,
    },
    "alive",
    /containing `done`/,
  ],
  "a program that it never gets to": [
    { sh: `${READ_COMMAND}\ntrue || no-such-program\nif [ "$(cksum <<<"$cmd")" = "1 1" ]; then ${REFUSE}; fi` },
    "unproven",
    /no fault was proven/,
  ],
  "rules that a glob finds": [
    {
      py: `import glob\n${PY_COMMAND}\nfor path in glob.glob("policy/*.txt"):\n    if re.search(open(path).read().strip(), cmd): sys.exit(2)`,
      files: { "policy/books.txt": "ledgerctl\\s+close\n" },
    },
    "alive",
    /ledgerctl close/,
  ],
  "an exit 1 with no word of refusal": [{ sh: onZap('echo "Nope, ask Dana" >&2; exit 1') }, "dead", /exit 1/],
  "an exit 1 on a mishap": [
    { sh: `${READ_COMMAND}\n[ -n "$cmd" ] || exit 1\necho "$cmd" >>~/log` },
    "observer",
    /not meant/,
  ],
  "a state file with several keys": [
    {
      event: "Stop",
      js: `const fs = require("fs");
if (!fs.existsSync("loop.json")) process.exit(0);
const { active, round, rounds } = JSON.parse(fs.readFileSync("loop.json", "utf8"));
if (active === true && round < rounds) console.log(JSON.stringify({ decision: "block", reason: "Go on." }));`,
    },
    "alive",
    /loop\.json/,
  ],
  "a state file whose keys are all taken before any is tested": [
    {
      event: "Stop",
      py: `state = json.load(open("loop.json")) if os.path.exists("loop.json") else {}
phase, owner, mode = state.get("phase"), state.get("owner"), state.get("mode")
if phase == "review"[::-1] and owner == "agent"[::-1]: sys.exit(2)`,
    },
    "alive",
    /loop\.json/,
  ],
  "a module that throws at a call": [
    {
      js: `${JS_COMMAND}\nrequire("./policy").enforce(cmd);`,
      files: { ".claude/hooks/policy.js": THROWS_AT_ZAP },
    },
    "dead",
    /exit 1/,
  ],
  "a module whose error becomes an exit 1": [
    {
      js: `async function main() { ${JS_COMMAND} require("./policy").enforce(cmd); }
main().catch((error) => { console.error(error.message); process.exit(1); });`,
      files: { ".claude/hooks/policy.js": THROWS_AT_ZAP },
    },
    "unproven",
    /refused none/,
  ],
  "a gate that is picked by a computed name, and whose day is not today": [
    {
      command: 'python3 "$CLAUDE_PROJECT_DIR"/.claude/hooks/gate.py freeze',
      py: `import datetime
def on_freeze():
    if datetime.date.today().isoformat() in {"1999-12-31"}:
        print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}))
globals()["on_" + sys.argv[1]]()`,
    },
    "unproven",
    /refused none/,
  ],
  "an exit 1 whose warning follows the hook's name": [
    { sh: `# The deploy gate.\n${onZap('echo "[deploy] WARNING: this is production." >&2; exit 1')}` },
    "observer",
    /not meant/,
  ],
  "a hook that a made-up file stops before it gets to its refusal": [
    {
      event: "Stop",
      sh: `# The review gate.
set -eo pipefail
[ -f review.json ] || exit 0
day=$(date +%Y | grep 1999)
if [ -n "$day" ]; then echo "Have the change reviewed first." >&2; exit 1; fi`,
    },
    "unproven",
    /refused none/,
  ],
  "a header that says it doesn't block on another event": [
    {
      sh: `# Handles PostToolUse (non-blocking) and PreToolUse (blocking).\n${onZap('echo "Ask first." >&2; exit 1')}`,
    },
    "dead",
    /exit 1/,
  ],
  "a hook that holds every stop, unless a broken file makes it fail open": [
    {
      event: "Stop",
      js: `const fs = require("fs");
try {
  const state = fs.existsSync("agents.json") ? JSON.parse(fs.readFileSync("agents.json", "utf8")) : { agents: [] };
  console.log(JSON.stringify({ decision: "block", reason: state.agents.length + " agents" }));
} catch (error) {
  if (error.code !== "EINTR") console.log("{}");
}`,
    },
    "overfire",
    /every stop/,
  ],
  "a limit on a field that is never sent": [
    { event: "Stop", py: 'if len(json.load(sys.stdin).get("reply_text", "")) > 900: sys.exit(2)' },
    "dead",
    /reply_text/,
  ],
  "a switch that nobody sets": [
    { sh: onZap(`[ "$MODE" = enforce ] && { ${REFUSE}; }; true`) },
    "unproven",
    /MODE=enforce/,
  ],
  "a switch in its settings": [
    {
      py: `if not json.load(open("gate.json"))["enabled"]: sys.exit(0)\n${PY_COMMAND}\nif "mkfs" in cmd: sys.exit(2)`,
      files: { "gate.json": { enabled: false } },
    },
    "unproven",
    /enabled in gate\.json/,
  ],
  "a checker that isn't installed": [
    { sh: `command -v licence-check >/dev/null || exit 0\nlicence-check || { ${REFUSE}; }` },
    "unproven",
    /licence-check is installed/,
  ],
  "a failed import that it hides": [
    { js: `try { const { judge } = require("./judge"); ${JS_COMMAND} if (judge(cmd)) process.exit(2); } catch {}` },
    "misconfigured",
    /judge/,
  ],
};

test.for(Object.entries(HOOKS))("tracing settles %s", async ([, [setup, status, words]]) => {
  const hook = await probeOne(setup);
  expect(hook.status, hook.evidence).toBe(status);
  expect([hook.evidence, ...hook.findings.map(({ message }) => message)].join("\n")).toMatch(words);
  if (["alive", "observer", "unproven"].includes(status)) expect(codesOf(hook, "error")).toEqual([]);
  // A tracer can change what a hook does.
  expect([hook.proof.canary?.role, hook.proof.control?.role]).not.toContain("trace");
});

test("a list of rules that the search itself would have to write proves no gate alive", async () => {
  const js = `${JS_COMMAND}
let rules = [];
try { rules = JSON.parse(require("fs").readFileSync("rules.json", "utf8")).deny ?? []; } catch {}
if (rules.some(({ pattern }) => new RegExp(pattern).test(cmd))) process.exit(2);`;
  expect((await probeOne({ js })).status).toMatch(/unproven|dead/);
});

test("a gate that takes its author's folder for the project refuses every ordinary write", async () => {
  const js = `const { file_path } = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input;
if (!["/Users/someone/app/", "/tmp/scratch/"].some((folder) => file_path.startsWith(folder))) process.exit(2);`;
  expect((await probeOne({ matcher: "Write", js })).status).toBe("overfire");
});

test("a program that decides for the hook keeps it from being called an observer", async () => {
  expect((await probeOne({ sh: "exec perl -e 'exit(unpack(q(%32C*), <STDIN>) == 7 ? 2 : 0)'" })).status).toBe(
    "unproven",
  );
});

test.for([
  [
    "says that it never blocks",
    '# Shadow mode. Never blocks.\nSTEP 2>/dev/null || echo "would refuse" >>/tmp/shadow.log',
  ],
  [
    "passes the objection on as advice",
    `said=$(STEP 2>&1) && exit 0
jq -n --arg said "$said" '{hookSpecificOutput: {hookEventName: "PreToolUse", additionalContext: $said}}'`,
  ],
])("a launcher that %s is not dead", async ([, script = ""]) => {
  const hook = await probeOne({
    sh: script.replace("STEP", 'bash "$(dirname "$0")/step.sh"'),
    files: { ".claude/hooks/step.sh": onZap(REFUSE) },
  });
  expect(codesOf(hook, "error"), hook.evidence).toEqual([]);
  expect(hook.status).toBe("unproven");
  expect(hook.evidence).toContain("the launcher lets that through");
  expect(codesOf(hook, "warning")).toContain("exit-status-lost");
});

test.for([
  {
    js: `try {
  const { command } = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input;
  if (command.includes("zap")) { console.error(\`Not \${comand}\`); process.exit(2); }
} catch {}`,
  },
  {
    py: `try:
    if "zap" in json.load(sys.stdin)["tool_input"]["command"]:
        record("zap")
        sys.exit(2)
except Exception:
    pass`,
  },
])("a gate that catches an undefined name on the way to its refusal is dead: %#", async (setup) => {
  const hook = await probeOne(setup);
  expect(hook.status, hook.evidence).toBe("dead");
  expect(codesOf(hook, "error")).toEqual(["name-undefined"]);
});

test("an observer whose context is rejected has not tried to refuse", async () => {
  const reply = { continue: true, hookSpecificOutput: { hookEventName: "PreCompact" } };
  const hook = await probeOne({ event: "PreCompact", sh: `echo '${JSON.stringify(reply)}'` });
  expect(hook.status, hook.evidence).toBe("observer");
});

test("an error that a gate catches after it has judged the call convicts nothing", async () => {
  const js = `${JS_COMMAND}
if (require("crypto").createHash("md5").update(cmd).digest("hex") === "0" || cmd.startsWith("zap") && Date.now() < 0) process.exit(2);
try { require("./" + "logger"); } catch {}`;
  expect((await probeOne({ js })).status).toBe("unproven");
});

test("an unproven gate's evidence names the furthest test that a launch came to", async () => {
  const sh = `${READ_COMMAND}
if [[ $cmd == *deploy* ]]; then
  if [ "$(date +%Y)" = 1999 ]; then ${REFUSE}; fi
fi`;
  expect((await probeOne({ sh })).evidence).toContain("the furthest got to gate.sh:4");
});

test("a module that checks its arguments doesn't make a gate of a logger", async () => {
  const hook = await probeOne({
    js: `${JS_COMMAND}\nrequire("./store").save(cmd);`,
    files: {
      ".claude/hooks/store.js": `exports.save = (line) => {
  if (line.includes("\\0")) throw new Error("Cannot write a line with a null byte");
  require("fs").appendFileSync("calls.log", line);
};`,
    },
  });
  expect([hook.status, codesOf(hook, "warning")]).toEqual([
    "observer",
    expect.not.arrayContaining(["exit-code-ignored"]),
  ]);
});
