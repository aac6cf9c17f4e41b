import { edit } from "./support/example.ts";
import { DECLARED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("config-key-unknown", edit(".canarygate.json", [DECLARED.replace("blocks", "block"), DECLARED]));
