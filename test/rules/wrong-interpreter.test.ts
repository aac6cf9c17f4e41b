import { change, repaired } from "./support/example.ts";
import { PYTHON_GATE, PYTHON_SCRIPT } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "wrong-interpreter",
  repaired(change("command", [`bash ${PYTHON_SCRIPT}`, `python3 ${PYTHON_SCRIPT}`], { py: PYTHON_GATE })),
  [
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
  ],
);
