import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("gate-too-late", change("event", ["PostToolUse", "PreToolUse"]));
