import { change, repaired, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("plugin-variable-unset", repaired(change("command", ['"${CLAUDE_PLUGIN_ROOT}"/gate.sh', SCRIPT])));
