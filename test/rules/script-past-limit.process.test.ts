import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("script-past-limit", change("prepare", ["yes : | head -c 5000000 >> gate.sh", undefined]));
