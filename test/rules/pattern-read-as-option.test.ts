import { SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { repaired } from "./support/example.ts";
import { condition, testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("pattern-read-as-option", repaired(condition('grep -q --force <<<"$cmd"', 'grep -q -e --force <<<"$cmd"')), [
  [
    "a pattern that starts with a dash",
    { sh: testing(SH_READ, `grep -q "--force" <<<"$cmd"`) },
    ["pattern-read-as-option?"],
    "repair",
  ],
]);
