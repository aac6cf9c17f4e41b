import { pythonThat, SH_GATE, SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { faulty, SCRIPT } from "./support/example.ts";
import { PY_REFUSE, testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("stdin-already-read", faulty({ read: `tool=$(jq -r .tool_name)\n${SH_READ}` }), [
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
  ["/dev/null in its place", { sh: SH_GATE, command: `${SCRIPT} < /dev/null` }, ["stdin-already-read"], "experiment"],
]);
