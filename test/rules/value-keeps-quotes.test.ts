import { atStart } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("value-keeps-quotes", atStart("cmd=$(jq .tool_input.command)"));
