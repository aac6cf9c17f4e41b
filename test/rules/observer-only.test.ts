import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "observer-only",
  change("event", ["PreToolUse", "PostToolUse"], { command: "jq -c .tool_input >> ~/calls.log" }),
);
