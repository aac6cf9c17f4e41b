import { change, GATE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("fragile-time", change("handler", [{ timeout: 4 }, { timeout: 30 }], { sh: `sleep 2.1\n${GATE}` }));
