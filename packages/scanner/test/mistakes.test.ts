import { describe, expect, test } from "vitest";
import { codesOf, inspectHook, JS_READ, PY_READ, type Setup, SH_GATE, SH_READ } from "./support/hook.ts";

const REFUSE = "{ echo Blocked >&2; exit 2; }";
const READ_PATH = "file=$(jq -r .tool_input.file_path)";
const PY_PATH = 'path = json.load(sys.stdin)["tool_input"]["file_path"]';
const PY_INPUT = 'cmd = json.load(sys.stdin)["tool_input"]';
const JS_EVENT = 'const event = JSON.parse(require("fs").readFileSync(0, "utf8"));';

const onCommand = (condition: string): Setup => ({ sh: `${SH_READ}\nif ${condition}; then ${REFUSE}; fi` });
const onPath = (condition: string): Setup => ({
  matcher: "Write|Edit",
  sh: `${READ_PATH}\nif ${condition}; then ${REFUSE}; fi`,
});
const inPython = (condition: string, read = PY_READ): Setup => ({
  matcher: read === PY_PATH ? "Write|Edit" : "Bash",
  py: `import re\n${read}\nif ${condition}: sys.exit(2)`,
});
const inNode = (condition: string): Setup => ({ js: `${JS_READ}\nif (${condition}) process.exit(2);` });
const inCase = (globs: string): Setup => ({ sh: `${SH_READ}\nbad='${globs}'\ncase $cmd in $bad) ${REFUSE};; esac` });
const atStop = (leave: string): Setup => ({ event: "Stop", sh: `${leave} && exit 0\n${REFUSE}` });
const listed = onCommand('grep -qFf "$CLAUDE_PROJECT_DIR/deny.txt" <<<"$cmd"');
const listening =
  'let text = "";\nprocess.stdin.on("data", (chunk) => (text += chunk)).on("end", () => { if (/drop db/.test(text)) process.exit(2); });';
const deferring = `${JS_READ}\nif (cmd.includes("drop db")) process.exitCode = 2;`;
const sourcing = { sh: `. "$(dirname "$0")/lib.sh"\n${SH_READ}\ndeny_if "$cmd"` };

describe("a mistake is found, and its healthy twin is silent", () => {
  test.each<[name: string, code: string, broken: Setup, twin: Setup]>([
    ["a quoted glob", "pattern-read-as-text", onPath('[ "$file" = "*.env" ]'), onPath("[[ $file == *.env ]]")],
    [
      "a glob as an ending",
      "pattern-read-as-text",
      inPython('path.endswith("*.pem")', PY_PATH),
      inPython('path.endswith("*.pem".lstrip("*"))', PY_PATH),
    ],
    ["a regex as a substring", "pattern-read-as-text", inPython('r"rm\\s+-rf" in cmd'), inPython('"rm -rf *" in cmd')],
    [
      "a regex as a glob",
      "pattern-read-as-text",
      onCommand("[[ $cmd == *push.*-f* ]]"),
      onCommand("[[ $cmd == *push*-f* ]]"),
    ],
    [
      "a backspace",
      "regex-escape-lost",
      inPython('re.search("\\bsudo", cmd)'),
      inPython('re.search("sudo\\s+\\\\bsu", cmd)'),
    ],
    [
      "a dropped backslash",
      "regex-escape-lost",
      inNode('new RegExp("rm\\s+-rf").test(cmd)'),
      inNode('new RegExp("rm\\\\s+-rf").test(cmd)'),
    ],
    ["capitals", "pattern-in-wrong-case", inPython('"DROP" in cmd.lower()'), inPython('"DROP".lower() in cmd.lower()')],
    [
      "a repeat in plain grep",
      "regex-wrong-dialect?",
      onCommand(`grep -q 'rm\\s+-rf' <<<"$cmd"`),
      onCommand(`grep -q -e 'push origin +main' -e 'curl|sh' <<<"$cmd"`),
    ],
    [
      "an object as text",
      "input-read-as-text?",
      inPython('"rm -rf" in cmd', PY_INPUT),
      inPython('"rm -rf" in str(cmd)', PY_INPUT),
    ],
    [
      "a test for a pipe",
      "stdin-not-a-pipe?",
      { sh: `[ -p /dev/stdin ] || exit 0\n${SH_GATE}` },
      { sh: `[ -t 0 ] && exit 0\n${SH_GATE}` },
    ],
    ["globs in one variable", "alternatives-in-variable", inCase("*drop*|*wipe*"), inCase("*curl*|*sh*")],
    ["a tilde", "pattern-needs-relative-path", onPath('[[ $file == "~/.ssh/"* ]]'), onPath("[[ $file == ~/.ssh/* ]]")],
    ["a missing list", "pattern-file-missing", listed, { ...listed, files: { "deny.txt": "drop db\n" } }],
    ["a list that is never made", "pattern-file-missing", listed, { sh: `echo drop > deny.txt\n${listed.sh}` }],
    [
      "a missing library",
      "script-missing",
      sourcing,
      { ...sourcing, files: { "lib.sh": "deny_if() { [[ $1 == drop* ]] && exit 2; }" } },
    ],
    [
      "an unset $INPUT",
      "variable-never-set",
      { sh: `[[ $INPUT == *drop* ]] && ${REFUSE}` },
      { sh: `INPUT=$(cat)\n[[ $INPUT == *drop* ]] && ${REFUSE}` },
    ],
    [
      "an invented branch",
      "variable-never-set",
      onCommand('[ "$CLAUDE_GIT_BRANCH" = main ]'),
      onCommand('[ "$CLAUDE_STRICT" = on ]'),
    ],
    [
      "`or` for `and`",
      "name-never-matches",
      {
        matcher: "Write|Edit",
        py: 'tool = json.load(sys.stdin)["tool_name"]\nif tool != "Write" or tool != "Edit": sys.exit(0)\nsys.exit(2)',
      },
      {
        matcher: "Write|Edit",
        py: 'tool = json.load(sys.stdin)["tool_name"]\nif tool != "Write" and tool != "Edit": sys.exit(0)\nsys.exit(2)',
      },
    ],
    ["an exit before the event", "exit-status-lost", { js: `${listening}\nprocess.exit(0);` }, { js: listening }],
    [
      "an exit code that is replaced",
      "exit-status-lost",
      { js: `${deferring}\nprocess.exit(0);` },
      { js: `${deferring}\nprocess.exit();` },
    ],
    [
      "an assertion",
      "exit-code-ignored",
      { py: `${PY_READ}\nassert "drop" not in cmd, "That is forbidden"` },
      { py: `${PY_READ}\ntry: assert "drop" not in cmd, "That is forbidden"\nexcept AssertionError: sys.exit(2)` },
    ],
    [
      "a throw",
      "exit-code-ignored",
      { js: `async function main() { ${JS_READ} if (/drop/.test(cmd)) throw new Error("Blocked"); }\nmain();` },
      {
        js: `async function main() { ${JS_READ} if (/drop/.test(cmd)) throw new Error("Blocked"); }\nmain().catch(() => process.exit(2));`,
      },
    ],
    [
      "a flag that is never empty",
      "stop-flag-misread",
      atStop('[ -n "$(jq .stop_hook_active)" ]'),
      atStop(`[ -n "$(jq '.stop_hook_active // empty')" ]`),
    ],
    [
      "a flag the wrong way round",
      "stop-flag-misread",
      atStop('[ "$(jq .stop_hook_active)" = false ]'),
      atStop('[ "$(jq .stop_hook_active)" != false ]'),
    ],
    [
      "a flag's name",
      "stop-flag-misread",
      atStop("grep -q stop_hook_active"),
      atStop(`grep -q '"stop_hook_active":true'`),
    ],
  ])("%s", (_name, code, broken, twin) => {
    expect(codesOf(broken)).toEqual([code]);
    expect(codesOf(twin)).toEqual([]);
  });
});

test.each<[string, Setup]>([
  [
    "moves the tool's input to the top",
    {
      py: 'event = json.load(sys.stdin)\nevent.update(event["tool_input"])\nif "drop" in event["command"]: sys.exit(2)',
    },
  ],
  [
    "renames a field",
    { js: `${JS_EVENT}\nevent.input = event.tool_input;\nif (/drop/.test(event.input.command)) process.exit(2);` },
  ],
  [
    "prints its reply in pieces",
    {
      sh: `${SH_READ}\n[[ $cmd == *drop* ]] || exit 0\nprintf '{"decision":"block","reason":"'; uname | tr -d '\\n'; printf '"}'`,
    },
  ],
  ["looks at every depth", { sh: `if jq -r '.. | .command? // empty' | grep -q drop; then ${REFUSE}; fi` }],
  [
    "echoes the event's name",
    {
      js: `${JS_EVENT}\nif (/drop/.test(event.tool_input.command)) console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: event.hook_event_name, permissionDecision: "deny" } }));`,
    },
  ],
  [
    "merges its reply",
    {
      js: `${JS_READ}\nconst reply = {};\nif (/drop/.test(cmd)) Object.assign(reply, { decision: "block" });\nconsole.log(JSON.stringify(reply));`,
    },
  ],
  [
    "judges by an exception",
    {
      matcher: "Write|Edit",
      py: `from pathlib import Path\ntry:\n    ${PY_PATH}\n    Path(path).relative_to("/srv")\nexcept ValueError: sys.exit(2)`,
    },
  ],
])("a gate that %s has no fault", (_name, setup) => {
  expect([inspectHook(setup).reading.intent, codesOf(setup)]).toEqual(["gate", []]);
});

test.each([
  ["PostToolUse", "Force pushes are not allowed", "gate"],
  ["PostToolUse", "Now run the tests", "feedback"],
  ["SessionEnd", "Now run the tests", "gate"],
])("a JSON refusal on %s that says %j shows a %s", (event, reason, intent) => {
  const sh = `${SH_READ}\nif [[ $cmd == *push* ]]; then echo '{"decision":"block","reason":"${reason}"}'; fi`;
  expect(inspectHook({ event, sh }).reading.intent).toBe(intent);
});

test("a language that isn't followed gives its regexes and variables", () => {
  const files = { "gate.pl": "exit 2 if $ENV{CLAUDE_TOOL_INPUT} =~ m{drop\\s+db};" };
  const { reading } = inspectHook({ command: 'perl "$CLAUDE_PROJECT_DIR"/gate.pl', files });
  expect(reading.literals.map(({ text }) => text)).toEqual(["drop\\s+db"]);
  expect(reading.variables).toEqual(["CLAUDE_PROJECT_DIR", "CLAUDE_TOOL_INPUT"]);
});

test.each([
  ["RunCommand", "Bash"],
  ["WriteFile", "Write"],
  ["Subagent", "Agent"],
])("the guessed tool name %s is meant for %s", (matcher, suggestion) => {
  expect(inspectHook({ matcher, sh: "exit 2" }).faults).toMatchObject([
    { finding: { code: "matcher-unreachable", severity: "error" }, repair: [{ value: suggestion }] },
  ]);
});

test.each([
  ["Refusing to start without .env", "gate"],
  ["Remember to make a .env", "observer"],
])("an exit 2 at the start of a session that says %j shows a %s", (message, intent) => {
  const sh = `[ -f .env ] || { echo "${message}" >&2; exit 2; }`;
  expect(inspectHook({ event: "SessionStart", sh }).reading.intent).toBe(intent);
});

test("context at a stop is a refusal", () => {
  const command = `echo '{"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"Go on"}}'`;
  expect(codesOf({ event: "Stop", command })).toEqual(["stop-loop-unguarded?"]);
});

describe("canaries come from what was meant", () => {
  test.each<[string, Setup, string[]]>([
    ["a misread glob", onPath('[ "$file" = "*.env" ]'), ["glob *.env"]],
    ["a quoted regex", onCommand('[[ $cmd =~ "drop.*db" ]]'), ["regex drop.*db"]],
    ["alternatives in plain grep", onCommand(`grep -q 'drop|wipe' <<<"$cmd"`), ["regex drop|wipe"]],
    [
      "a regex for the raw event",
      { sh: `grep -qE '"command":"[^"]*drop' && ${REFUSE}` },
      ["regex drop", 'regex "command":"[^"]*drop'],
    ],
    ["the keys of a table", inNode('({ pulumi: 1 })[cmd.split(" ")[0]]'), ["string pulumi"]],
    [
      "the scripts of a folder",
      {
        sh: 'for check in "$(dirname "$0")"/checks/*.sh; do bash "$check" || exit 2; done',
        files: { "checks/db.sh": SH_GATE },
      },
      ["glob *drop db*"],
    ],
  ])("%s", (_name, setup, expected) => {
    const tested = inspectHook(setup).reading.literals.filter(({ use }) => use === "test");
    expect(tested.map(({ kind, text }) => `${kind} ${text}`)).toEqual(expected);
  });

  test("a script's arguments", () => {
    const setup = { py: "sys.exit(2)", command: 'python3 "$CLAUDE_PROJECT_DIR"/gate.py --deny "fly deploy"' };
    expect(inspectHook(setup).reading.literals.map(({ text }) => text)).toEqual(["fly deploy"]);
  });
});

test("a counter is a state of the project, and a list of patterns is not", () => {
  const { reading, place } = inspectHook({
    sh: `n=$(( $(cat count) + 1 ))\n${listed.sh}`,
    files: { "deny.txt": "drop\n" },
  });
  expect(reading.watchedFiles).toEqual([`${place.cwd}/count`]);
});
