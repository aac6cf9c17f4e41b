import { gate } from "./support/example.ts";
import { declared } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("not-triggered", {
  failing: { sh: gate({ when: '[ "$(cksum <<<"$cmd")" = "88560751 13" ]' }) },
  fixed: declared('{"blocks": ["make release"]}'),
});
