import { faulty } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("payload-has-no-spaces", faulty({ read: `cmd=$(grep -o '"command": "[^"]*"')` }));
