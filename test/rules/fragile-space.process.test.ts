import { change, repaired, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("fragile-space", repaired(change("command", ["$CLAUDE_PROJECT_DIR/gate.sh", SCRIPT])));
