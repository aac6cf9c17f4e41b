import { edit } from "./support/example.ts";
import { GROUP, inEvent, SHARED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("key-repeated", edit(SHARED, [inEvent(`${GROUP}\n], "PreToolUse": [`), inEvent(GROUP)]));
