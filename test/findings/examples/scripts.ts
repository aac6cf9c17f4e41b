import type { InputArguments } from "../../../packages/scanner/src/catalogue/script/input.ts";
import type { LanguageArguments } from "../../../packages/scanner/src/catalogue/script/language.ts";
import type { StartArguments } from "../../../packages/scanner/src/catalogue/script/start.ts";
import type { StatusArguments } from "../../../packages/scanner/src/catalogue/script/status.ts";
import {
  change,
  type Examples,
  edit,
  GATE,
  gate,
  PYTHON_READ,
  READ,
  REFUSE,
  repaired,
  SCRIPT,
  slip,
} from "../example.ts";

const PYTHON_SCRIPT = '"$CLAUDE_PROJECT_DIR"/gate.py';
const PYTHON_GATE = `${PYTHON_READ}\nif "rm -rf" in cmd: sys.exit(2)`;
const PYTHON_FILE = `import json, sys\n${PYTHON_GATE}`;
const PYTHON_REGEX = `${PYTHON_READ}\nif re.search("rm -rf", cmd): sys.exit(2)`;
const NODE_STDIN = 'require("fs").readFileSync(0, "utf8")';
const inNode = (event: string) =>
  `const event = ${event};\nif (event.tool_input?.command.includes("rm -rf")) process.exit(2);`;

const condition = (failing: string, fixed: string, read = READ) =>
  change("sh", [gate({ read, when: failing }), gate({ read, when: fixed })]);
const atStart = (read: string) =>
  change("sh", [gate({ read, when: "[[ $cmd == rm* ]]" }), gate({ when: "[[ $cmd == rm* ]]" })]);
const withShebang = (line: string) => `${line}\n${GATE}\n`;
const FROM_LIST = gate({ when: 'grep -qf "$CLAUDE_PROJECT_DIR"/denied.txt <<<"$cmd"' });
const inPython = (failing: string, fixed: string) =>
  change("py", [
    `import re\n${PYTHON_READ}\nif ${failing}: sys.exit(2)`,
    `import re\n${PYTHON_READ}\nif ${fixed}: sys.exit(2)`,
  ]);
const BASH_GATE = withShebang("#!/usr/bin/env bash");

export const start: Examples<StartArguments> = {
  "program-missing": repaired(change("sh", [withShebang("#!/opt/local/bin/bash"), BASH_GATE])),
  "script-missing": repaired(change("command", ["/Users/dev/shop/gate.sh", SCRIPT])),
  "script-unreadable": change("command", ['"$CLAUDE_PROJECT_DIR"/.claude', SCRIPT]),
  "script-past-limit": change("prepare", ["yes : | head -c 5000000 >> gate.sh", undefined]),
  "script-not-executable": repaired(change("prepare", ["chmod -x gate.sh", "chmod +x gate.sh"])),
  "script-crlf": repaired(change("sh", [withShebang("#!/usr/bin/env bash\r"), BASH_GATE])),
  "pattern-file-missing": change("files", [{}, { "denied.txt": "rm -rf" }], { sh: FROM_LIST }),
  "pattern-file-crlf": edit("denied.txt", ["rm -rf\r\nshred", "rm -rf\nshred"], { sh: FROM_LIST }),
  "shebang-missing": repaired(
    edit("gate.py", [PYTHON_FILE, `#!/usr/bin/env python3\n${PYTHON_FILE}`], {
      command: PYTHON_SCRIPT,
      prepare: "chmod +x gate.py",
    }),
  ),
  "path-unquoted": repaired(change("command", ["$CLAUDE_PROJECT_DIR/gate.sh", SCRIPT])),
  "path-quoted-twice": repaired(
    change("command", ['"$GEMINI_PROJECT_DIR"/gate.sh', '"${GEMINI_PROJECT_DIR}"/gate.sh'], { host: "gemini" }),
  ),
  "path-relative": repaired(change("command", ["./gate.sh", SCRIPT])),
};

export const language: Examples<LanguageArguments> = {
  "syntax-error": change("sh", [GATE.replace("\nfi", "\nend"), GATE]),
  "bash-only-syntax": repaired(change("sh", [withShebang("#!/bin/dash"), BASH_GATE])),
  "wrong-interpreter": repaired(
    change("command", [`bash ${PYTHON_SCRIPT}`, `python3 ${PYTHON_SCRIPT}`], { py: PYTHON_GATE }),
  ),
  "wrong-module-kind": edit("package.json", ['{"type": "module"}', '{"type": "commonjs"}'], {
    js: inNode(`JSON.parse(${NODE_STDIN})`),
  }),
  "name-undefined": change("py", [PYTHON_REGEX, `import re\n${PYTHON_REGEX}`]),
  "regex-quoted": condition('[[ $cmd =~ "rm.*-rf" ]]', "[[ $cmd =~ rm.*-rf ]]"),
  "regex-wrong-dialect": condition(`grep -q 'rm -rf|shred' <<<"$cmd"`, `grep -Eq 'rm -rf|shred' <<<"$cmd"`),
  "pattern-read-as-text": inPython('"rm.*-rf" in cmd', 're.search("rm.*-rf", cmd)'),
  "regex-escape-lost": inPython('re.search("\\brm\\b", cmd)', 're.search(r"\\brm\\b", cmd)'),
  "pattern-in-wrong-case": inPython('"DROP TABLE" in cmd.lower()', '"drop table" in cmd.lower()'),
  "alternatives-in-variable": change("sh", [
    `${READ}\nbad='*mkfs*|*shred*'\ncase $cmd in $bad) ${REFUSE};; esac`,
    `${READ}\ncase $cmd in *mkfs*|*shred*) ${REFUSE};; esac`,
  ]),
  "variable-in-single-quotes": condition(`echo '$cmd' | grep -q "rm -rf"`, 'echo "$cmd" | grep -q "rm -rf"'),
  "value-keeps-quotes": atStart("cmd=$(jq .tool_input.command)"),
  "variable-misspelt": slip({ when: '[[ $CMD == *"rm -rf"* ]]' }),
  "pattern-read-as-option": repaired(condition('grep -q --force <<<"$cmd"', 'grep -q -e --force <<<"$cmd"')),
};

const onWrite = (pattern: string) =>
  gate({ read: "file=$(jq -r .tool_input.file_path)", when: `[[ $file == ${pattern} ]]` });
const onlyFor = (tool: string) =>
  gate({ read: `e=$(cat)\n[ "$(jq -r .tool_name <<<"$e")" = ${tool} ] || exit 0\ncmd=$e` });

export const input: Examples<InputArguments> = {
  "variable-never-set": slip({ read: "cmd=$TOOL_INPUT" }),
  "argument-never-passed": slip({ read: "cmd=$1" }),
  "placeholder-never-filled": {
    failing: { command: `${SCRIPT} '{{tool_input.command}}'`, sh: gate({ read: "cmd=$1" }) },
    fixed: { command: SCRIPT, sh: GATE },
  },
  "field-never-sent": repaired(slip({ read: "cmd=$(jq -r .command)" })),
  "name-never-matches": change("sh", [onlyFor("shell"), onlyFor("Bash")]),
  "payload-read-as-text": atStart("cmd=$(cat)"),
  "input-read-as-text": change("py", ['if "rm -rf" in json.load(sys.stdin)["tool_input"]: sys.exit(2)', PYTHON_GATE]),
  "stdin-not-a-pipe": slip({ read: `[ -p /dev/stdin ] || exit 0\n${READ}` }),
  "payload-has-no-spaces": slip({ read: `cmd=$(grep -o '"command": "[^"]*"')` }),
  "payload-never-parsed": change("js", [inNode(NODE_STDIN), inNode(`JSON.parse(${NODE_STDIN})`)]),
  "pattern-needs-relative-path": change("sh", [onWrite("vendor/*"), onWrite("*/vendor/*")], { matcher: "Edit|Write" }),
  "stdin-already-read": slip({ read: `tool=$(jq -r .tool_name)\n${READ}` }),
  "device-on-socket": repaired(slip({ read: "cmd=$(jq -r .tool_input.command </dev/stdin)" })),
};

const LETS_GO = "jq -e .stop_hook_active >/dev/null && exit 0";
const atStop = (failing: string, fixed: string) =>
  change("sh", [`${LETS_GO}\n${failing}`, `${LETS_GO}\n${fixed}`], { event: "Stop" });
const FIND_WIPE = 'while read -r line; do [[ $line == *"rm -rf"* ]] && found=1; done';
const whenFound = (loop: string) => gate({ read: `${READ}\nfound=0\n${loop}`, when: '[ "$found" = 1 ]' });
const afterGrep = (end: string) => gate({ read: `set -e\n${READ}\nurl=$(grep -o 'https:.*' <<<"$cmd"${end})` });
const afterLog = (end: string) => gate({ read: `set -e\n${READ}\necho "$cmd" >> logs/calls.log${end}` });
const inTry = (clause: string) => `try:\n    ${PYTHON_GATE.replace("\n", "\n    ")}\n${clause}\n    pass`;

export const status: Examples<StatusArguments> = {
  "exit-code-ignored": repaired(slip({ refuse: 'echo "Blocked" >&2; exit 1' })),
  "exit-status-lost": repaired(change("py", [inTry("except:"), inTry("except Exception:")])),
  "status-tested-late": atStop(
    `npm test | tail >&2\nif [ $? -ne 0 ]; then ${REFUSE}; fi`,
    `set -o pipefail\nnpm test | tail >&2\nif [ $? -ne 0 ]; then ${REFUSE}; fi`,
  ),
  "variable-set-in-subshell": change("sh", [
    whenFound(`echo "$cmd" | ${FIND_WIPE}`),
    whenFound(`${FIND_WIPE} <<<"$cmd"`),
  ]),
  "reply-unescaped": atStop(
    'out=$(npm test) || echo "{\\"decision\\": \\"block\\", \\"reason\\": \\"$out\\"}"',
    `out=$(npm test) || jq -n --arg out "$out" '{decision: "block", reason: $out}'`,
  ),
  "aborts-before-check": change("sh", [afterGrep(""), afterGrep(" || true")]),
  "log-folder-missing": change("sh", [afterLog(""), afterLog(" || true")]),
  "never-blocks": slip({ refuse: 'echo "Blocked" >&2' }),
  "observer-only": change("event", ["PreToolUse", "PostToolUse"], { command: "jq -c .tool_input >> ~/calls.log" }),
  "stop-flag-misread": change(
    "sh",
    ["grep -q stop_hook_active && exit 0\nnpm test >&2 || exit 2", `${LETS_GO}\nnpm test >&2 || exit 2`],
    { event: "Stop" },
  ),
  "stop-loop-unguarded": change("sh", ["npm test >&2 || exit 2", `${LETS_GO}\nnpm test >&2 || exit 2`], {
    event: "Stop",
  }),
};
