import { change, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("timeout-in-seconds", repaired(change("handler", [{ timeout: 5 }, { timeout: 5000 }], { host: "gemini" })));
