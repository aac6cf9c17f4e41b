import { edit } from "./support/example.ts";
import { GROUP, HANDLER, inEvent, SHARED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("handler-outside-group", edit(SHARED, [inEvent(HANDLER), inEvent(GROUP)]));
