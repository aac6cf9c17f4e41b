import { change, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("matcher-unreachable", repaired(change("matcher", ["bash", "Bash"])));
