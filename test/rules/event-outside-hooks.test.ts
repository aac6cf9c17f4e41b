import { edit } from "./support/example.ts";
import { GROUP, inEvent, SHARED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("event-outside-hooks", edit(SHARED, [`{"PreToolUse": [\n  ${GROUP}\n]}`, inEvent(GROUP)]));
