import { faulty } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("refuses-everything", faulty({ when: `grep -Eq 'rm -rf|' <<<"$cmd"` }));
