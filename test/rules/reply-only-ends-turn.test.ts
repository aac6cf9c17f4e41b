import { repaired } from "./support/example.ts";
import { reply } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("reply-only-ends-turn", repaired(reply(`echo '{"continue": false, "stopReason": "No"}'`)));
