import { change, GATE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("timed-out", change("handler", [{ timeout: 0.2 }, { timeout: 30 }], { sh: `sleep 1.5\n${GATE}` }));
