import { describe, expect, test } from "vitest";
import { LISTED, nodeIf, onCommand, onPath, PY_PATH, REFUSAL } from "../../../test/rules/support/snippets.ts";
import { codesOf, inspectHook, JS_READ, type Setup, SH_GATE, SH_READ } from "./support/hook.ts";

const JS_EVENT = 'const event = JSON.parse(require("fs").readFileSync(0, "utf8"));';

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
  ["looks at every depth", { sh: `if jq -r '.. | .command? // empty' | grep -q drop; then ${REFUSAL}; fi` }],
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
      { sh: `grep -qE '"command":"[^"]*drop' && ${REFUSAL}` },
      ["regex drop", 'regex "command":"[^"]*drop'],
    ],
    ["the keys of a table", nodeIf('({ pulumi: 1 })[cmd.split(" ")[0]]'), ["string pulumi"]],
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
    expect(tested.map((literal) => literal.meant ?? literal).map(({ kind, text }) => `${kind} ${text}`)).toEqual(
      expected,
    );
  });

  test("a script's arguments", () => {
    const setup = { py: "sys.exit(2)", command: 'python3 "$CLAUDE_PROJECT_DIR"/gate.py --deny "fly deploy"' };
    expect(inspectHook(setup).reading.literals.map(({ text }) => text)).toEqual(["fly deploy"]);
  });
});

test("a counter is a state of the project, and a list of patterns is not", () => {
  const { reading, place } = inspectHook({
    sh: `n=$(( $(cat count) + 1 ))\n${LISTED.sh}`,
    files: { "deny.txt": "drop\n" },
  });
  expect(reading.watchedFiles).toEqual([`${place.cwd}/count`]);
});
