import { faulty, REFUSE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("yields-on-retry", faulty({ refuse: `[ -e ~/.warned ] && exit 0; touch ~/.warned; ${REFUSE}` }));
