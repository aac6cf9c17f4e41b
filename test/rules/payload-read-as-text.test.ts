import { atStart, testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("payload-read-as-text", atStart("cmd=$(cat)"), [
  [
    "raw JSON",
    { sh: testing("cmd=$(cat)", "[[ $cmd == drop* ]]") },
    ["payload-read-as-text"],
    { sh: testing("cmd=$(cat)") },
  ],
]);
