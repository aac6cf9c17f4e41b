import { SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { condition, onCommand, testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("regex-wrong-dialect", condition(`grep -q 'rm -rf|shred' <<<"$cmd"`, `grep -Eq 'rm -rf|shred' <<<"$cmd"`), [
  [
    "\\s in an inline regex",
    { sh: testing(SH_READ, "[[ $cmd =~ drop\\s+db ]]") },
    ["regex-wrong-dialect?"],
    "experiment",
  ],
  [
    "a look-ahead in grep -E",
    { sh: testing(SH_READ, `grep -qE 'drop(?! view)' <<<"$cmd"`) },
    ["regex-wrong-dialect?"],
    "experiment",
  ],
  [
    "alternatives in plain grep",
    { sh: testing(SH_READ, `grep -q 'drop|truncate' <<<"$cmd"`) },
    ["regex-wrong-dialect?"],
    "experiment",
  ],
  [
    "a repeat in plain grep",
    onCommand(`grep -q 'rm\\s+-rf' <<<"$cmd"`),
    ["regex-wrong-dialect?"],
    onCommand(`grep -q -e 'push origin +main' -e 'curl|sh' <<<"$cmd"`),
  ],
]);
