import { faulty } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("refused-in-words-only", faulty({ refuse: 'echo "Blocked" >&2; exit $((STRICT * 2))' }));
