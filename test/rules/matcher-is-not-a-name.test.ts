import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("matcher-is-not-a-name", change("matcher", ["rm -rf", "Bash"]));
