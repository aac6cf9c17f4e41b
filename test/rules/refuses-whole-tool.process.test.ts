import { change, gate } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const sh = gate({ when: '[[ $cmd == null || $cmd == *"rm -rf"* ]]', read: "cmd=$(jq -r .tool_input.command)" });

testRule("refuses-whole-tool", change("matcher", ["Bash|Read", "Bash"], { sh }));
