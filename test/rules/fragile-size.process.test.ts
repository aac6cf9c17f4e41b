import { faulty } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("fragile-size", faulty({ when: '/bin/echo "$cmd" | grep -q "rm -rf"' }));
