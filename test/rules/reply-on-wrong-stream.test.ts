import { shellThat } from "../../packages/scanner/test/support/hook.ts";
import { BLOCK, DENY, reply } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("reply-on-wrong-stream", reply(`${BLOCK} >&2`), [
  [
    "a reply on stderr",
    { sh: shellThat(`echo '${DENY}' >&2`) },
    ["reply-on-wrong-stream"],
    { sh: shellThat(`echo '${DENY}'`) },
  ],
]);
