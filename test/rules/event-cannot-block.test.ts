import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("event-cannot-block", change("event", ["Notification", "PreToolUse"]));
