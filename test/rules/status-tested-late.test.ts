import { REFUSE } from "./support/example.ts";
import { atStop } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "status-tested-late",
  atStop(
    `npm test | tail >&2\nif [ $? -ne 0 ]; then ${REFUSE}; fi`,
    `set -o pipefail\nnpm test | tail >&2\nif [ $? -ne 0 ]; then ${REFUSE}; fi`,
  ),
  [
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
  ],
);
