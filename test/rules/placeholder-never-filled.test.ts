import { GATE, gate, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("placeholder-never-filled", {
  failing: { command: `${SCRIPT} '{{tool_input.command}}'`, sh: gate({ read: "cmd=$1" }) },
  fixed: { command: SCRIPT, sh: GATE },
});
