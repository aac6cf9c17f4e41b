import { faulty } from "./support/example.ts";
import { RECORDED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("baseline-gate-stopped", { ...faulty({ when: '[[ $cmd == *"rm -rf /"* ]]' }, RECORDED), needsRun: true });
