import { describe, expect, test } from "vitest";
import { inspect } from "../src/index.ts";
import {
  codesOf,
  edited,
  inspectHook,
  JS_READ,
  layOut,
  PY_READ,
  pythonThat,
  type Setup,
  SH_GATE,
  SH_READ,
  shellThat,
} from "./support/hook.ts";

/** A broken hook, its findings, and its healthy twin: written out, or made by the findings' own repair or experiment. */
type Row = [name: string, broken: Setup, codes: string[], twin: Setup | "repair" | "experiment"];

const GATE = '"$CLAUDE_PROJECT_DIR"/gate.sh';
const REFUSE = 'echo "Blocked" >&2; exit 2';
const PY_REFUSE = 'print("Blocked", file=sys.stderr); sys.exit(2)';
const DENY =
  '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"No"}}';
const CUT_PATH = `re='"file_path": *"([^"]+)"'; [[ $(cat) =~ $re ]] && cmd=\${BASH_REMATCH[1]}`;
const healthy: Setup = { sh: SH_GATE };
const testing = (read: string, condition = '[[ $cmd == *"drop db"* ]]') =>
  `${read}\nif ${condition}; then ${REFUSE}; fi`;
const inMain = (body: string, end: string) =>
  `def main():\n    ${PY_READ}\n    if "drop db" in cmd:\n        ${body}\n    return 0\n${end}`;

const KINDS: Record<string, Row[]> = {
  starting: [
    ["an unknown program", { command: "no-such-guard --check" }, ["program-missing"], healthy],
    ["a Windows command", { command: "cmd /c gate.bat" }, ["program-missing"], healthy],
    ["a missing interpreter", { sh: `#!/opt/none/bash\n${SH_GATE}` }, ["program-missing"], "repair"],
    ["a misspelt script", { sh: SH_GATE, command: '"$CLAUDE_PROJECT_DIR"/gatte.sh' }, ["script-missing"], "experiment"],
    ["another machine's path", { sh: SH_GATE, command: "/Users/someone/app/gate.sh" }, ["script-missing"], "repair"],
    ["another host's variable", { host: "codex", sh: SH_GATE, command: GATE }, ["script-missing"], "repair"],
    ["a folder", { sh: SH_GATE, command: '"$CLAUDE_PROJECT_DIR"/.claude' }, ["script-unreadable"], healthy],
    [
      "no execute bit",
      { files: { "gate.sh": "exit 2" }, matcher: "WebFetch" },
      ["script-not-executable"],
      { files: { "gate.sh": "exit 2" }, matcher: "WebFetch", command: `bash ${GATE}` },
    ],
    ["CRLF", { sh: `#!/bin/bash\n${SH_GATE}\n`.replaceAll("\n", "\r\n") }, ["script-crlf"], "repair"],
    [
      "a space in an unquoted path",
      { sh: SH_GATE, folder: "my app", command: "$CLAUDE_PROJECT_DIR/gate.sh" },
      ["path-unquoted"],
      "repair",
    ],
    ["an unquoted path", { sh: SH_GATE, command: "$CLAUDE_PROJECT_DIR/gate.sh" }, ["path-unquoted?"], "repair"],
    ["a relative path", { sh: SH_GATE, command: "bash gate.sh" }, ["path-relative?"], "repair"],
    [
      "quotes around a quoted value",
      { host: "gemini", sh: SH_GATE, command: '"$GEMINI_PROJECT_DIR"/gate.sh' },
      ["path-quoted-twice?"],
      "repair",
    ],
    [
      "the same with a space",
      { host: "gemini", sh: SH_GATE, folder: "my app", command: '"$GEMINI_PROJECT_DIR"/gate.sh' },
      ["script-missing"],
      "repair",
    ],
  ],
  language: [
    [
      "an unclosed if",
      { command: "if grep -q drop; then echo Blocked >&2; exit 2" },
      ["syntax-error"],
      { command: "if grep -q drop; then echo Blocked >&2; exit 2; fi" },
    ],
    ["an unclosed bracket", { py: pythonThat("sys.exit(2") }, ["syntax-error?"], { py: pythonThat("sys.exit(2)") }],
    [
      "Python given to Bash",
      {
        command: 'bash "$CLAUDE_PROJECT_DIR"/x.py',
        files: { "x.py": "#!/usr/bin/env python3\nexit\n" },
        event: "SessionStart",
      },
      ["wrong-interpreter"],
      "repair",
    ],
    [
      "require in an ES module",
      { js: `${JS_READ}\nif (/drop/.test(cmd)) process.exit(2);`, files: { "package.json": { type: "module" } } },
      ["wrong-module-kind"],
      { js: `${JS_READ}\nif (/drop/.test(cmd)) process.exit(2);` },
    ],
    [
      "a missing import",
      { py: `${PY_READ}\nif re.search("drop", cmd): sys.exit(2)` },
      ["name-undefined?"],
      "experiment",
    ],
    ["a quoted regex", { sh: testing(SH_READ, '[[ $cmd =~ "drop.*db" ]]') }, ["regex-quoted?"], "experiment"],
    [
      "\\s in an inline regex",
      { sh: testing(SH_READ, "[[ $cmd =~ drop\\s+db ]]") },
      ["regex-wrong-dialect?"],
      "experiment",
    ],
    [
      "a look-ahead in grep -E",
      { sh: testing(SH_READ, `grep -qE 'drop(?! view)' <<<"$cmd"`) },
      ["regex-wrong-dialect?"],
      "experiment",
    ],
    [
      "alternatives in plain grep",
      { sh: testing(SH_READ, `grep -q 'drop|truncate' <<<"$cmd"`) },
      ["regex-wrong-dialect?"],
      "experiment",
    ],
    [
      "a pattern that starts with a dash",
      { sh: testing(SH_READ, `grep -q "--force" <<<"$cmd"`) },
      ["pattern-read-as-option?"],
      "repair",
    ],
  ],
  input: [
    [
      "an invented variable",
      { sh: testing("cmd=$TOOL_INPUT") },
      ["variable-never-set"],
      { sh: testing("cmd=${TOOL_INPUT:-$(cat)}") },
    ],
    [
      "the same in Python",
      { py: 'import os\nif "drop" in os.environ.get("CLAUDE_COMMAND", ""): sys.exit(2)' },
      ["variable-never-set"],
      { py: pythonThat(PY_REFUSE) },
    ],
    [
      "an argument",
      { js: "if (/drop/.test(process.argv[2])) process.exit(2);" },
      ["argument-never-passed"],
      { sh: testing("cmd=${1:-$(jq -r .tool_input.command)}") },
    ],
    [
      "a field at the wrong level",
      { py: 'if "drop" in json.load(sys.stdin).get("command", ""): sys.exit(2)' },
      ["field-never-sent"],
      "repair",
    ],
    [
      "a field in camel case",
      {
        js: 'const { toolInput } = JSON.parse(require("fs").readFileSync(0));\nif (toolInput.command.includes("drop")) process.exit(2);',
      },
      ["field-never-sent"],
      "repair",
    ],
    ["a wrong field in jq", { sh: testing("cmd=$(jq -r .params.cmd)") }, ["field-never-sent"], "repair"],
    [
      "a field that the tool lacks",
      { host: "codex", matcher: "apply_patch", sh: testing("cmd=$(jq -r .tool_input.file_path)") },
      ["field-never-sent"],
      {
        host: "codex",
        matcher: "apply_patch",
        sh: testing("cmd=$(jq -r '.tool_input.file_path // .tool_input.command')"),
      },
    ],
    [
      "another tool's name",
      { sh: `[ "$(jq -r .tool_name)" = Write ] || exit 0\n${REFUSE}` },
      ["name-never-matches"],
      { matcher: "Write", sh: `[ "$(jq -r .tool_name)" = Write ] || exit 0\n${REFUSE}` },
    ],
    [
      "raw JSON",
      { sh: testing("cmd=$(cat)", "[[ $cmd == drop* ]]") },
      ["payload-read-as-text"],
      { sh: testing("cmd=$(cat)") },
    ],
    [
      "a relative pattern",
      { matcher: "Write", sh: testing("cmd=$(jq -r .tool_input.file_path)", "[[ $cmd == src/* ]]") },
      ["pattern-needs-relative-path"],
      {
        matcher: "Write",
        sh: testing('p=$(jq -r .tool_input.file_path); cmd=${p#"$CLAUDE_PROJECT_DIR"/}', "[[ $cmd == src/* ]]"),
      },
    ],
    [
      "a relative pattern on a field cut out by a regex",
      { matcher: "Write", sh: testing(CUT_PATH, "[[ $cmd == src/* ]]") },
      ["pattern-needs-relative-path"],
      { matcher: "Write", sh: testing(CUT_PATH, "[[ $cmd == */src/* ]]") },
    ],
    [
      "two reads of stdin",
      { sh: `cat >> /tmp/log\n${SH_GATE}` },
      ["stdin-already-read"],
      { sh: testing('e=$(cat); cmd=$(echo "$e" | jq -r .tool_input.command)') },
    ],
    [
      "a heredoc over stdin",
      { sh: `python3 - <<'PY'\nimport json, sys\n${pythonThat(PY_REFUSE)}\nPY` },
      ["stdin-already-read"],
      { sh: `python3 -c 'import json, sys\n${pythonThat(PY_REFUSE)}'` },
    ],
    ["/dev/stdin", { sh: testing("cmd=$(jq -r .tool_input.command < /dev/stdin)") }, ["device-on-socket"], "repair"],
    [
      "/dev/stdin on macOS",
      { sh: testing("cmd=$(</dev/stdin)") },
      ["device-on-socket"],
      { sh: testing("cmd=$(</dev/stdin)"), platform: "darwin" },
    ],
    ["/dev/stderr", { sh: shellThat("echo Blocked > /dev/stderr; exit 2") }, ["device-on-socket?"], "repair"],
  ],
  status: [
    ["exit 1", { sh: shellThat("echo Blocked >&2; exit 1") }, ["exit-code-ignored"], "repair"],
    [
      "a returned 1",
      { py: inMain('print("Refusing", file=sys.stderr); return 1', "sys.exit(main())") },
      ["exit-code-ignored"],
      "repair",
    ],
    [
      "exit 1 under onFailure",
      { sh: shellThat("echo Blocked >&2; exit 1") },
      ["exit-code-ignored"],
      { sh: shellThat("echo Blocked >&2; exit 1"), handler: { onFailure: "block" } },
    ],
    [
      "a bare check",
      { command: "npm test", handler: { statusMessage: "Tests must pass" } },
      ["exit-code-ignored?"],
      "repair",
    ],
    ["|| true", { sh: SH_GATE, command: `${GATE} || true` }, ["exit-status-lost"], "experiment"],
    ["; echo", { sh: SH_GATE, command: `${GATE}; echo done >&2` }, ["exit-status-lost"], "experiment"],
    ["| tee", { sh: SH_GATE, command: `${GATE} | tee /tmp/log` }, ["exit-status-lost?"], "experiment"],
    ["&", { sh: SH_GATE, command: `${GATE} &` }, ["exit-status-lost"], "experiment"],
    [
      "a wrapper",
      { sh: 'python3 "${0%/*}/inner.py"\nexit 0', files: { "inner.py": `import json, sys\n${pythonThat(PY_REFUSE)}` } },
      ["exit-status-lost"],
      {
        sh: 'python3 "${0%/*}/inner.py"\nrc=$?\necho ran >&2\nexit $rc',
        files: { "inner.py": `import json, sys\n${pythonThat(PY_REFUSE)}` },
      },
    ],
    ["a subshell", { sh: `(${SH_GATE})\nexit 0` }, ["exit-status-lost"], { sh: `set -e\n(${SH_GATE})\nexit 0` }],
    [
      "a trap",
      { sh: `trap 'exit 0' EXIT\n${SH_GATE}` },
      ["exit-status-lost?"],
      { sh: `trap 'exit 0' ERR\n${SH_GATE}` },
    ],
    [
      "a bare except",
      { py: inMain(PY_REFUSE, "try:\n    main()\nexcept:\n    sys.exit(0)") },
      ["exit-status-lost"],
      "repair",
    ],
    [
      "finally",
      { py: inMain(PY_REFUSE, "try:\n    main()\nfinally:\n    sys.exit(0)") },
      ["exit-status-lost"],
      { py: inMain(PY_REFUSE, "try:\n    main()\nexcept SystemExit:\n    raise\nexcept:\n    pass") },
    ],
    [
      "a dropped result",
      { py: inMain("return 2", 'if __name__ == "__main__":\n    main()') },
      ["exit-status-lost"],
      "repair",
    ],
    ["an uncalled main", { py: inMain(PY_REFUSE, "") }, ["exit-status-lost"], { py: inMain(PY_REFUSE, "main()") }],
    [
      "local before $?",
      { sh: `f() { local out=$(npm test); [ $? -eq 0 ] || { ${REFUSE}; }; }\nf` },
      ["status-tested-late?"],
      "experiment",
    ],
    [
      "a pipe before $?",
      { sh: `npm test | tail -5 >&2\nif [ $? -ne 0 ]; then ${REFUSE}; fi` },
      ["status-tested-late?"],
      "experiment",
    ],
    [
      "set -e and grep",
      { sh: testing('set -e\ncmd=$(jq -r .tool_input.command)\nok=$(echo "$cmd" | grep -o ok)') },
      ["aborts-before-check?"],
      "experiment",
    ],
    ["words alone", { sh: shellThat('echo "BLOCKED: no" >&2') }, ["never-blocks"], "experiment"],
    ["a stub", { sh: "cat >/dev/null" }, ["never-blocks"], { sh: "cat >/dev/null", event: "SessionStart" }],
    [
      "a stop gate with no way out",
      { event: "Stop", sh: "npm test >&2 || exit 2" },
      ["stop-loop-unguarded?"],
      { event: "Stop", sh: "jq -e .stop_hook_active >/dev/null && exit 0\nnpm test >&2 || exit 2" },
    ],
  ],
  replies: [
    [
      "no event name",
      { sh: shellThat(`echo '{"hookSpecificOutput":{"permissionDecision":"deny"}}'`) },
      ["reply-rejected"],
      "repair",
    ],
    [
      "a wrong value",
      { py: pythonThat('print(json.dumps({"decision": "deny", "reason": cmd}))') },
      ["reply-rejected"],
      "repair",
    ],
    [
      "invented keys",
      { js: `${JS_READ}\nif (/drop/.test(cmd)) console.log(JSON.stringify({ allow: false, message: cmd }));` },
      ["reply-field-ignored"],
      "repair",
    ],
    [
      "a printed dict",
      { py: pythonThat('print({"decision": "block", "reason": "No"})') },
      ["reply-not-json"],
      { py: pythonThat('print(json.dumps({"decision": "block", "reason": "No"}))') },
    ],
    [
      "pasted output",
      { sh: `out=$(npm test) || echo "{\\"decision\\": \\"block\\", \\"reason\\": \\"$out\\"}"` },
      ["reply-unescaped?"],
      { sh: `out=$(npm test) || jq -n --arg r "$out" '{decision: "block", reason: $r}'` },
    ],
    ["a banner", { sh: `echo checking\n${shellThat(`echo '${DENY}'`)}` }, ["reply-mixed-with-text"], "repair"],
    [
      "a reply on stderr",
      { sh: shellThat(`echo '${DENY}' >&2`) },
      ["reply-on-wrong-stream"],
      { sh: shellThat(`echo '${DENY}'`) },
    ],
    ["another host's reply", { host: "gemini", sh: shellThat(`jq -n '${DENY}'`) }, ["reply-field-ignored"], "repair"],
    ["a reason on stdout", { host: "codex", sh: shellThat("echo Blocked; exit 2") }, ["reply-needs-reason"], "repair"],
    [
      "a silent exit",
      { host: "gemini", sh: shellThat('echo "$(date)" >> log; exit 2') },
      ["reply-needs-reason"],
      { host: "gemini", sh: SH_GATE },
    ],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_, rows) => {
  test.each(rows)("%s", (_name, broken, codes, twin) => {
    expect(codesOf(broken)).toEqual(codes);
    expect(codesOf(typeof twin === "string" ? edited(broken, twin) : twin)).toEqual([]);
  });
});

test("Bash syntax is a fault only under a plain shell", () => {
  const broken = { sh: `#!/bin/dash\n${SH_GATE}` };
  const underSh = { sh: `#!/usr/bin/env bash\n${SH_GATE}`, command: `sh ${GATE}`, platform: "darwin" } as const;
  expect(codesOf(broken)).toContain("bash-only-syntax?");
  expect(codesOf(edited(broken, "repair"))).toEqual([]);
  expect(codesOf(underSh)).toEqual([]);
});

test("a script with no shebang is given one", () => {
  const setup = { command: '"$CLAUDE_PROJECT_DIR"/gate.py', py: pythonThat(PY_REFUSE) };
  expect(codesOf(setup).sort()).toEqual(["script-not-executable", "shebang-missing"]);
  expect(codesOf(edited(setup, "repair"))).toEqual([]);
});

test("a gate that fails closed on a wrong field is only suspected", () => {
  expect(codesOf({ sh: testing("cmd=$(jq -r '.command // empty')", '[ -z "$cmd" ]') })).toEqual(["field-never-sent?"]);
});

test("a fault has its place, its words and its changes", () => {
  const { faults, place } = inspectHook({ sh: shellThat("echo Blocked >&2\n  exit 1") });
  const edit = { kind: "text", file: `${place.cwd}/gate.sh`, start: 104, end: 105, text: "2" };
  expect(faults).toMatchObject([
    {
      finding: { file: edit.file, line: 5, column: 8, fix: "To refuse, write the reason to stderr and exit 2." },
      experiment: [edit],
      repair: [edit],
    },
  ]);
});

test("a mask is never repaired, since it may be meant", () => {
  expect(inspectHook({ sh: SH_GATE, command: `${GATE} || true` }).faults.map(({ repair }) => repair)).toEqual([
    undefined,
  ]);
});

test.each([
  ["a byte order mark", "utf8", "shebang-missing?"],
  ["UTF-16", "utf16le", "shebang-missing"],
] as const)("%s hides a shell script's shebang", (_, encoding, code) => {
  const place = layOut(healthy);
  place.write({ "gate.sh": Buffer.from(`\uFEFF#!/bin/bash\n${SH_GATE}\n`, encoding) });
  const findings = inspect({ ...place, platform: "linux" }).hooks.flatMap(({ faults }) => faults);
  expect(findings.map(({ finding }) => finding.code + (finding.severity === "warning" ? "?" : ""))).toEqual([code]);
});
