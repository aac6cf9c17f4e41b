import { change, GATE, gate } from "./support/example.ts";
import { declared } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "declared-canary-passes",
  change(
    "sh",
    [GATE, gate({ when: '[[ $cmd == *"rm -rf"* || $cmd == *"rm -fr"* ]]' })],
    declared('{"blocks": ["rm -fr build"]}'),
  ),
);
