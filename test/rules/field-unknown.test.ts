import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("field-unknown", change("handler", [{ timeOut: 10 }, { timeout: 10 }]));
