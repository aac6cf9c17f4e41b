import { edit } from "./support/example.ts";
import { FAILING_TESTS, LETS_GO } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const { failing, fixed } = edit("scripts/check.sh", ["npm test || true", "npm test"], {
  event: "Stop",
  sh: `${LETS_GO}\nbash "$CLAUDE_PROJECT_DIR"/scripts/check.sh >&2 || exit 2`,
});

testRule("check-cannot-fail", {
  failing: { ...failing, files: { ...failing.files, ...FAILING_TESTS } },
  fixed: { files: { ...fixed.files, ...FAILING_TESTS } },
});
