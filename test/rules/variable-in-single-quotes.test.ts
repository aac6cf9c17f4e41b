import { condition } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("variable-in-single-quotes", condition(`echo '$cmd' | grep -q "rm -rf"`, 'echo "$cmd" | grep -q "rm -rf"'));
