import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("matcher-slow", change("matcher", ["^(\\w+)*Bash$", "Bash"]));
