import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import {
  codesOf,
  edited,
  inspectHook,
  JS_READ,
  PY_READ,
  pythonThat,
  type Setup,
  SH_GATE,
  SH_READ,
  shellThat,
} from "./support/hook.ts";

const REFUSE = "{ echo Blocked >&2; exit 2; }";
const failing = { "check.sh": "#!/bin/sh\nexit 1\n" };

/** The hook's exit status on a command that it is meant to refuse. */
function statusOf(setup: Setup): number | null {
  const { hook, place } = inspectHook(setup);
  const input = JSON.stringify({ tool_name: "Bash", tool_input: { command: "drop db 1 --force" } });
  const env = { ...place.env, CLAUDE_PROJECT_DIR: place.cwd };
  return spawnSync("/bin/sh", ["-c", hook.command], { cwd: place.cwd, env, input }).status;
}

test.each<[string, Setup]>([
  ["stdin-already-read", { sh: `python3 - <<'PY'\nimport json, sys\n${pythonThat("sys.exit(2)")}\nPY` }],
  ["regex-quoted?", { sh: `${SH_READ}\n[[ $cmd =~ "drop.*db" ]] && ${REFUSE}` }],
  ["regex-wrong-dialect?", { sh: `${SH_READ}\n[[ $cmd =~ drop\\s+db ]] && ${REFUSE}` }],
  ["pattern-read-as-option?", { sh: `${SH_READ}\nif grep -q "--force" <<<"$cmd"; then ${REFUSE}; fi` }],
  [
    "variable-set-in-subshell?",
    { sh: `rc=0\njq -r .tool_input.command | while read -r line; do [[ $line == drop* ]] && rc=2; done\nexit $rc` },
  ],
  ["status-tested-late?", { sh: `if ./check.sh; then echo fine >&2; fi\n[ $? -eq 0 ] || ${REFUSE}`, files: failing }],
  ["status-tested-late?", { sh: `./check.sh\necho ran >&2\n[ $? -eq 0 ] || ${REFUSE}`, files: failing }],
  ["status-tested-late?", { sh: `if ./check.sh; then exit 0; fi\n[ $? -eq 0 ] || ${REFUSE}`, files: failing }],
  ["regex-escape-lost", { py: `import re\n${PY_READ}\nif re.search("\\bdrop\\b", cmd): sys.exit(2)` }],
  ["regex-escape-lost", { js: `${JS_READ}\nif (new RegExp("drop\\s+db").test(cmd)) process.exit(2);` }],
  ["pattern-in-wrong-case", { py: `${PY_READ}\nif "DROP DB" in cmd.lower(): sys.exit(2)` }],
  ["alternatives-in-variable", { sh: `${SH_READ}\nbad='drop db*|wipe*'\ncase $cmd in $bad) ${REFUSE};; esac` }],
  ["exit-status-lost", { sh: `main() {\n${SH_GATE}\n}` }],
  ["exit-status-lost", { py: `try:\n    ${PY_READ}\n    if "drop" in cmd: sys.exit(2)\nfinally:\n    sys.exit(0)` }],
  [
    "name-never-matches",
    { py: 'tool = json.load(sys.stdin)["tool_name"]\nif tool != "Bash" or tool == "Bash": sys.exit(0)\nsys.exit(2)' },
  ],
  [
    "event-read-too-early?",
    {
      js: 'let text = "";\nprocess.stdin.on("data", (chunk) => (text += chunk));\nif (/drop/.test(text)) process.exit(2);',
    },
  ],
  ["exit-status-lost", { sh: `(${SH_GATE})\nexit 0` }],
  ["exit-status-lost", { sh: SH_GATE, command: '"$CLAUDE_PROJECT_DIR"/gate.sh; true' }],
  ["exit-status-lost", { sh: SH_GATE, command: '"$CLAUDE_PROJECT_DIR"/gate.sh 2>&1 | cat' }],
  ["aborts-before-check?", { sh: `set -e\nout=$(rmdir missing 2>&1)\n[ $? -eq 0 ] || ${REFUSE}` }],
  ["never-blocks", { sh: shellThat('echo "BLOCKED: no" >&2') }],
  ["bash-only-syntax?", { command: `dash -c 'if [[ $(cat) == *drop* ]]; then ${REFUSE}; fi'` }],
  ["value-keeps-quotes?", { sh: `cmd=$(jq .tool_input.command)\n[[ $cmd == drop* ]] && ${REFUSE}` }],
  ["variable-misspelt?", { sh: `${SH_READ}\necho "$CMD" | grep -q drop && ${REFUSE}` }],
  ["variable-in-single-quotes?", { sh: `${SH_READ}\necho '$cmd' | grep -q drop && ${REFUSE}` }],
  ["payload-has-no-spaces?", { sh: `grep -q '"command": "drop' && ${REFUSE}` }],
  [
    "payload-never-parsed?",
    { js: 'const event = require("fs").readFileSync(0);\nif (event.tool_input) process.exit(2);' },
  ],
  ["pattern-file-crlf?", { sh: `grep -qFf deny.txt && ${REFUSE}`, files: { "deny.txt": "drop db\r\n" } }],
  ["log-folder-missing?", { sh: `set -e\ndate >> logs/bash.log\n${SH_GATE}` }],
  ["aborts-before-check?", { sh: `set -e\nn=0\n${shellThat("((n++))")}\nif [ $n -gt 0 ]; then ${REFUSE}; fi` }],
  [
    "aborts-before-check?",
    { sh: `set -e\n${shellThat(`read -p "Sure? " answer < /dev/null\n[ "$answer" = y ] || ${REFUSE}`)}` },
  ],
  ["status-tested-late?", { sh: `if ! node --check missing.js 2>&1 | tail -1 >&2; then ${REFUSE}; fi` }],
  ["status-tested-late?", { command: `node --check missing.js 2>&1 | tail -1 >&2 || ${REFUSE}` }],
])("the experiment for %s brings the refusal out", (code, broken) => {
  expect(codesOf(broken)).toEqual([code]);
  expect(statusOf(broken)).not.toBe(2);
  expect(statusOf(edited(broken, "experiment"))).toBe(2);
});
