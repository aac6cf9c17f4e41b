import { edit } from "./support/example.ts";
import { DECLARED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("config-gate-unknown", edit(".canarygate.json", [DECLARED.replace("#0", "#1"), DECLARED]));
