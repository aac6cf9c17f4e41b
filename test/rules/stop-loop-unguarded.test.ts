import { change } from "./support/example.ts";
import { FAILING_TESTS, LETS_GO } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "stop-loop-unguarded",
  change("sh", ["npm test >&2 || exit 2", `${LETS_GO}\nnpm test >&2 || exit 2`], {
    event: "Stop",
    files: FAILING_TESTS,
  }),
  [
    [
      "a stop gate with no way out",
      { event: "Stop", sh: "npm test >&2 || exit 2" },
      ["stop-loop-unguarded?"],
      { event: "Stop", sh: "jq -e .stop_hook_active >/dev/null && exit 0\nnpm test >&2 || exit 2" },
    ],
  ],
);
