import { change, GATE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("switched-off", change("sh", [`[ -d node_modules ] || exit 0\n${GATE}`, GATE]));
