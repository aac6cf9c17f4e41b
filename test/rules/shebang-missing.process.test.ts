import { edit, repaired } from "./support/example.ts";
import { PYTHON_GATE, PYTHON_SCRIPT } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const PYTHON_FILE = `import json, sys\n${PYTHON_GATE}`;

testRule(
  "shebang-missing",
  repaired(
    edit("gate.py", [PYTHON_FILE, `#!/usr/bin/env python3\n${PYTHON_FILE}`], {
      command: PYTHON_SCRIPT,
      prepare: "chmod +x gate.py",
    }),
  ),
);
