import { change, repaired, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("fragile-directory", repaired(change("command", ["./gate.sh", SCRIPT])));
