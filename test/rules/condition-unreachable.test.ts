import { change, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("condition-unreachable", repaired(change("handler", [{ if: "bash(rm *)" }, { if: "Bash(rm *)" }])));
