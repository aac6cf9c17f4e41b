import { change } from "./support/example.ts";
import { FROM_LIST, LISTED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("pattern-file-missing", change("files", [{}, { "denied.txt": "rm -rf" }], { sh: FROM_LIST }), [
  ["a missing list", LISTED, ["pattern-file-missing"], { ...LISTED, files: { "deny.txt": "drop db\n" } }],
  ["a list that is never made", LISTED, ["pattern-file-missing"], { sh: `echo drop > deny.txt\n${LISTED.sh}` }],
]);
