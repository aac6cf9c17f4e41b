import { change, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("value-invalid", repaired(change("handler", [{ timeout: "10" }, { timeout: 10 }])));
