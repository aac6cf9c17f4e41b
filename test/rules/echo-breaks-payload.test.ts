import { change, REFUSE, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const JQ = "jq -r .tool_input.command";
const ECHO = `echo "$INPUT" | ${JQ}`;
const PRINTF = `printf '%s\\n' "$INPUT" | ${JQ}`;
const PYTHON = `python3 -c 'import json, sys; print(json.load(sys.stdin)["tool_input"]["command"])'`;
const WARNS = ["echo-breaks-payload?"];

const body = (read: string, input = "$(cat)") =>
  `INPUT=${input}\ncmd=$(${read})\ncase $cmd in *"rm -rf"*) ${REFUSE} ;; esac`;
const dash = (read: string, input?: string) => ({ sh: `#!/bin/dash\n${body(read, input)}\n` });
const broken = dash(ECHO);
const onPath = dash('echo "$INPUT" | jq -r .tool_input.file_path');

testRule("echo-breaks-payload", repaired(change("sh", [broken.sh, dash(PRINTF).sh])), [
  ["under Bash", broken, WARNS, { sh: body(ECHO) }],
  ["a here-string", broken, WARNS, { sh: body(`${JQ} <<<"$INPUT"`) }],
  ["a script that hands over to Bash", broken, WARNS, dash(ECHO, '$(cat)\n[ "$BASH_VERSION" ] || exec bash "$0"')],
  ["an echo of one field", broken, WARNS, dash('echo "$INPUT" | tr -s " "', `$(${JQ})`)],
  ["an event that was changed", broken, WARNS, dash(ECHO, "$(cat)\nINPUT=$(printf %s \"$INPUT\" | tr -d '\\\\')")],
  ["an echo that only feeds a log", broken, WARNS, dash(PRINTF, '$(cat)\necho "$INPUT" | jq .cwd >&2')],
  ["a tool whose input has one line", { ...onPath, matcher: "Write" }, WARNS, { ...onPath, matcher: "Read" }],
  ["no quotes", dash(`echo $INPUT | ${JQ}`), WARNS, "repair"],
  ["Python as the parser", dash(`echo "\${INPUT}" | ${PYTHON}`), WARNS, "repair"],
  ["a command in quotes", { command: `dash -c '${body(ECHO)}'` }, WARNS, "repair"],
]);
