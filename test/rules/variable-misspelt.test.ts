import { faulty } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("variable-misspelt", faulty({ when: '[[ $CMD == *"rm -rf"* ]]' }));
