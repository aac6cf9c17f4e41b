import { describe, expect, test } from "vitest";
import type { Intent } from "../src/index.ts";
import {
  codesOf,
  inspectHook,
  JS_READ,
  PY_READ,
  pythonThat,
  type Setup,
  SH_GATE,
  SH_READ,
  shellThat,
} from "./support/hook.ts";

const tested = (setup: Setup) =>
  inspectHook(setup)
    .reading.literals.filter(({ use }) => use === "test")
    .map(({ kind, text }) => `${kind} ${text}`);
const PY_GATE = `import json, sys\n${pythonThat("sys.exit(2)")}`;
const JS_GATE = `${JS_READ}\nif (cmd.includes("drop db")) process.exit(2);`;

describe("literals", () => {
  test.each<[string, Setup, string[]]>([
    ["case", { sh: `${SH_READ}\ncase $cmd in *"a*b"*|make) exit 2;; esac` }, ["glob *a\\*b*", "string make"]],
    [
      "an array in a loop",
      { sh: `${SH_READ}\nL=(one 'two words')\nfor p in "\${L[@]}"; do [[ $cmd == *"$p"* ]] && exit 2; done` },
      ["glob *one*", "glob *two words*"],
    ],
    [
      "a default",
      { sh: `${SH_READ}\n[[ $cmd =~ ^git\\ push\\ \${BRANCH:-main} ]] && exit 2` },
      ["regex ^git push main"],
    ],
    [
      "grep's dialects",
      {
        sh: `${SH_READ}\necho "$cmd" | grep -q 'a\\|b' || echo "$cmd" | grep -qE 'c+' || echo "$cmd" | grep -qF 'd.' || exit 2`,
      },
      ["basic-regex a\\|b", "regex c+", "string d."],
    ],
    [
      "a function's argument",
      { sh: `${SH_READ}\nno() { grep -qE "^$1" <<<"$cmd" && exit 2; }\nno drop\nno wipe` },
      ["regex ^drop", "regex ^wipe"],
    ],
    [
      "a settings variable",
      { sh: `${SH_READ}\n[[ $cmd == */$AREA/* ]] && exit 2`, settings: { env: { AREA: "vault" } } },
      ["glob */vault/*"],
    ],
    [
      "a pattern file",
      {
        sh: 'jq -r .tool_input.command | grep -qEf "$(dirname "$0")/no.txt" && exit 2',
        files: { "no.txt": "# note\ndrop +db\n" },
      },
      ["regex drop +db"],
    ],
    [
      "jq",
      { command: `jq -e '.tool_input.command | test("a\\\\s+b") or startswith("c")' >/dev/null && exit 2` },
      ["regex a\\s+b", "glob c*"],
    ],
    ["awk", { sh: "jq -r .tool_input.command | awk '/drop +db/ { exit 2 }'" }, ["regex drop +db"]],
    [
      "Python's tuples",
      {
        py: `import re\nV = "db"\nR = [(rf"drop\\s{V}", "why"), (r"a" r"b", "why")]\n${PY_READ}\nfor p, why in R:\n    if re.search(p, cmd): sys.exit(2)`,
      },
      ["regex drop\\sdb", "regex ab"],
    ],
    [
      "affixes",
      { py: `${PY_READ}\nif cmd.endswith((".a", ".b")) or cmd.split()[:2] == ["git", "gc"]: sys.exit(2)` },
      ["glob *.a", "glob *.b", "string git gc"],
    ],
    [
      "YAML",
      {
        py: `import re, yaml, pathlib\n${PY_READ}\nc = yaml.safe_load((pathlib.Path(__file__).parent / "r.yaml").read_text())\nif any(re.search(r["pattern"], cmd) for r in c["rules"]): sys.exit(2)`,
        files: { "r.yaml": "rules:\n  - pattern: 'drop\\s'\n" },
      },
      ["regex drop\\s"],
    ],
    [
      "JavaScript",
      {
        js: `${JS_READ}\nconst v = "db";\nconst R = [/a[/]b/i, new RegExp(\`drop\\\\s\${v}\`)];\nif (R.some((r) => r.test(cmd))) process.exit(2);`,
      },
      ["regex a[/]b", "regex drop\\sdb"],
    ],
  ])("%s", (_, setup, expected) => expect(tested(setup)).toEqual(expected));

  test("secrets stay out of them", () => {
    const { reading } = inspectHook({
      sh: `. "$CLAUDE_PROJECT_DIR/.env"\nx=$(cat .env)\n${SH_GATE}`,
      files: { ".env": "WORD=sesame\n" },
    });
    expect(JSON.stringify(reading)).not.toContain("sesame");
  });
});

describe("finds the gate behind", () => {
  const cd = 'cd "$CLAUDE_PROJECT_DIR" && ';
  const typescript = `import { readFileSync } from "node:fs";\ninterface Event { tool_input: { command: string } }\nconst bad = (text: string): boolean => text.includes("drop db");\nasync function main(): Promise<void> {\n  const event = JSON.parse(readFileSync(0, "utf8")) as Event\n  if (bad(event.tool_input!.command)) process.exitCode = 2\n}\nmain().catch(() => process.exit(0));`;
  test.each<[string, Setup]>([
    ["bash -c", { command: `bash -c '${cd}timeout 5 python3 g.py'`, files: { "g.py": PY_GATE } }],
    ["the git root", { command: 'python3 "$(git rev-parse --show-toplevel)/g.py"', files: { "g.py": PY_GATE } }],
    [
      "the exec form",
      { command: "node", handler: { args: ["${CLAUDE_PROJECT_DIR}/g.js"] }, files: { "g.js": JS_GATE } },
    ],
    ["uv run", { command: `${cd}uv run --with x g.py`, files: { "g.py": PY_GATE } }],
    ["npx tsx", { command: `${cd}npx -y tsx g.ts`, files: { "g.ts": typescript } }],
    ["python -m", { command: `${cd}python3 -m hooks.g`, files: { "hooks/g.py": PY_GATE } }],
    [
      "a package script",
      {
        command: `${cd}npm run -s guard`,
        files: { "package.json": { scripts: { guard: "node g.js" } }, "g.js": JS_GATE },
      },
    ],
    [
      "a wrapper",
      { sh: 'D="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\nexec node "$D/g.js" "$@"', files: { "g.js": JS_GATE } },
    ],
    [
      "an import",
      {
        py: `from lib.out import Code, stop\n${pythonThat("stop(Code.NO)")}`,
        files: { "lib/out.py": "import sys\nclass Code:\n    NO = 2\ndef stop(code):\n    sys.exit(code)\n" },
      },
    ],
    [
      "a require",
      {
        js: `const { stop } = require("./lib");\n${JS_READ}\nif (cmd.includes("drop db")) stop();`,
        files: { "lib.js": "module.exports = { stop() { process.exit(2); } };" },
      },
    ],
    [
      "a promise",
      {
        js: 'const read = () => new Promise((done) => { let s = ""; process.stdin.on("data", (c) => (s += c)); process.stdin.on("end", () => done(s)); });\nread().then((s) => { if (JSON.parse(s).tool_input.command.includes("drop db")) process.exit(2); });',
      },
    ],
  ])("%s", (_, setup) => {
    const { intent, complete, fields } = inspectHook(setup).reading;
    expect({ intent, complete, fields }).toEqual({
      intent: "gate",
      complete: true,
      fields: ["tool_input", "tool_input.command"],
    });
    expect(tested(setup)).toEqual(["string drop db"]);
  });
});

describe("intent", () => {
  test.each<[string, Setup, Intent]>([
    ["a status in a variable", { sh: `rc=0\n${shellThat("rc=2")}\nexit $rc` }, "gate"],
    [
      "a reply from a helper",
      { py: `def say(d): print(json.dumps({"decision": d}))\n${pythonThat('say("block")')}` },
      "gate",
    ],
    [
      "a shared module with a refusal that it never calls",
      {
        js: 'require("./shared.js").log("seen");',
        files: {
          "shared.js":
            'function log(text) { console.error(text); }\nfunction block() { console.log(JSON.stringify({ decision: "block" })); }\nmodule.exports = { log, block };',
        },
      },
      "observer",
    ],
    [
      "a shared module that it hands to other code",
      {
        js: 'require("some-runner").runAll(require("./shared.js"));',
        files: { "shared.js": "function block() { process.exit(2); }\nmodule.exports = { block };" },
      },
      "gate",
    ],
    ...[
      'module.exports = process.stdin.on("end", () => process.exit(2));',
      'exports.checks = new Map([["Bash", () => process.exit(2)]]);',
      "module.exports = { checks: new Set([{ run: () => process.exit(2) }]) };",
    ].map((shared): [string, Setup, Intent] => [
      `a module that hands its refusal on as it exports: ${shared}`,
      { js: 'require("./shared.js").checks?.forEach(start);', files: { "shared.js": shared } },
      "gate",
    ]),
    ["make, which fails with 2", { event: "Stop", command: "make check" }, "gate"],
    ["a check that claims nothing", { event: "Stop", command: "npm test" }, "observer"],
    [
      "a logger with an exit 2 that only its words excuse",
      { sh: '[ $# -eq 0 ] || { echo "usage: log" >&2; exit 2; }\ncat >> log' },
      "opaque",
    ],
    [
      "a logger with an unused helper",
      { sh: '. "${0%/*}/lib.sh"\ncat >> log', files: { "lib.sh": "block() { exit 2; }" } },
      "observer",
    ],
    ["a warning by exit 1", { sh: shellThat('echo "Warning: careful" >&2; exit 1') }, "observer"],
    ["one that says it never blocks", { sh: `# Never blocks.\n${shellThat('echo "Blocked on CI" >&2')}` }, "observer"],
    ["a stub that only describes a gate", { sh: "# Blocks database drops.\ncat >/dev/null" }, "empty"],
    ["a gate by its comment alone", { sh: `# Blocks database drops.\n${shellThat('echo "Saw one" >&2')}` }, "claims"],
    [
      "the logging mode of a gate's script",
      { sh: `case $1 in check) ${SH_GATE};; log) cat >> log;; esac`, command: "./gate.sh log" },
      "observer",
    ],
    [
      "its checking mode",
      { sh: `case $1 in check) ${SH_GATE};; log) cat >> log;; esac`, command: "./gate.sh check" },
      "gate",
    ],
    ["a notifier that nobody knows", { sh: "my-notifier done >/dev/null\nexit 0" }, "observer"],
    ["a toast by PowerShell", { event: "Stop", sh: 'powershell.exe -Command "[console]::beep()"\nexit 0' }, "observer"],
    ["a refusal in Chinese", { sh: shellThat('echo "已拦截" >&2; exit 1') }, "gate"],
    ["a warning in Chinese", { sh: shellThat('echo "仅提示，不阻断" >&2; exit 1') }, "observer"],
    [
      "a quality gate that exits 1",
      { sh: '# Quality gate.\nnpm test || { echo "Tests failed" >&2; exit 1; }' },
      "gate",
    ],
    ["a linter after the fact", { event: "PostToolUse", sh: "npx eslint . >&2 || exit 2" }, "feedback"],
    ["a ban after the fact", { event: "PostToolUse", sh: SH_GATE }, "gate"],
    [
      "a binary",
      { command: "./gate", host: "codex", files: { gate: new Uint8Array([127, 69, 76, 70, 0, 0, 0]) } },
      "opaque",
    ],
    ["a package's own command", { command: "npx some-guard" }, "opaque"],
    ["a model", { handler: { type: "prompt", prompt: "Is it safe?", command: undefined } }, "opaque"],
  ])("%s", (_, setup, intent) => expect(inspectHook(setup).reading.intent).toBe(intent));

  test("a plain observer's finding fails no run, but a doubtful one's does", () => {
    const accepted = (setup: Setup) => inspectHook(setup).faults.map(({ finding }) => [finding.code, finding.accepted]);
    expect(accepted({ sh: "cat >> log" })).toEqual([["observer-only", true]]);
    expect(accepted({ sh: shellThat("echo Warning >&2; exit 1") })).toEqual([["observer-only", undefined]]);
  });
});

test("lists what a hook needs and touches", () => {
  const { reading, place } = inspectHook({
    sh: '[ -f .freeze ] && [ -z "$SKIP" ] && no-such-tool --all "$(cat)"\ngit status --short && exit 2',
  });
  expect(reading).toMatchObject({
    commands: [[`${place.cwd}/gate.sh`], ["cat"], ["no-such-tool", "--all"], ["git", "status", "--short"]],
    missingPrograms: ["no-such-tool"],
    watchedFiles: [`${place.cwd}/.freeze`],
    variables: ["CLAUDE_PROJECT_DIR", "SKIP"],
    evaluates: true,
  });
});

test.each<[string, Setup, boolean]>([
  ["a plain gate", { sh: SH_GATE }, false],
  ["eval", { sh: `${SH_READ}\neval "$cmd"` }, true],
  ["sh -c", { sh: `${SH_READ}\nsh -c "$cmd"` }, true],
  ["the command as a command", { sh: `${SH_READ}\n$cmd` }, true],
  ["shell=True", { py: `import subprocess\n${PY_READ}\nsubprocess.run(cmd, shell=True)` }, true],
  ["execSync", { js: `${JS_READ}\nrequire("child_process").execSync(\`echo \${cmd}\`);` }, true],
])("evaluates: %s", (_, setup, expected) => expect(inspectHook(setup).reading.evaluates).toBe(expected));

test("scripts that call each other without end are read once", () => {
  expect(inspectHook({ sh: `f() { f; "$0"; . "$0"; }\n${SH_GATE}\nf` }).reading.sources).toHaveLength(2);
});

test.each([
  ["@echo off\r\n:: Starts the gate\r\npowershell.exe -File gate.ps1\r\n", ["wrong-interpreter?"]],
  [`: << 'BATCH'\n@echo off\nbash.exe gate.sh\nBATCH\nexec ./gate.sh\n`, []],
  [":; exec ./gate.sh\n@echo off\n:: Windows\n", []],
  ["@goto :windows 2>/dev/null\nexec ./gate.sh\n", []],
])("the lines for Windows in the launcher %j are no missing programs", (text, codes) => {
  const found = codesOf({ command: 'sh "$CLAUDE_PROJECT_DIR"/run.cmd', sh: SH_GATE, files: { "run.cmd": text } });
  expect(found.filter((code) => !/^(observer|path)/.test(code))).toEqual(codes);
});
