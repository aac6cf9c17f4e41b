import { change, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("event-unknown", repaired(change("event", ["preToolUse", "PreToolUse"])));
