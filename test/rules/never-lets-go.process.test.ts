import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const KEEP_GOING = 'echo "Review your work first" >&2; exit 2';

testRule(
  "never-lets-go",
  change("sh", [KEEP_GOING, `jq -e .stop_hook_active >/dev/null && exit 0\n${KEEP_GOING}`], {
    event: "Stop",
  }),
);
