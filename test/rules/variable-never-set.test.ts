import { pythonThat } from "../../packages/scanner/test/support/hook.ts";
import { faulty } from "./support/example.ts";
import { onCommand, PY_REFUSE, REFUSAL, testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("variable-never-set", faulty({ read: "cmd=$TOOL_INPUT" }), [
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
    "a field of it that has a default",
    {
      py: 'import os\ncall = json.loads(os.environ.get("CLAUDE_TOOL_INPUT", "{}"))\nif "drop" in call.get("command", call.get("cmd", "")): sys.exit(2)',
    },
    ["variable-never-set"],
    { py: pythonThat(PY_REFUSE) },
  ],
  [
    "an unset $INPUT",
    { sh: `[[ $INPUT == *drop* ]] && ${REFUSAL}` },
    ["variable-never-set"],
    { sh: `INPUT=$(cat)\n[[ $INPUT == *drop* ]] && ${REFUSAL}` },
  ],
  [
    "an invented branch",
    onCommand('[ "$CLAUDE_GIT_BRANCH" = main ]'),
    ["variable-never-set"],
    onCommand('[ "$CLAUDE_STRICT" = on ]'),
  ],
]);
