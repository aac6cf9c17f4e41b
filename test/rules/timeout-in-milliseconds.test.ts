import { change, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("timeout-in-milliseconds", repaired(change("handler", [{ timeout: 5000 }, { timeout: 5 }])));
