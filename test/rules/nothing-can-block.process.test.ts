import { change, GATE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("nothing-can-block", change("sh", ["jq -c .tool_input >> ~/calls.log", GATE]));
