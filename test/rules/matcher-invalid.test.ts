import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("matcher-invalid", change("matcher", ["*Bash", "Bash"]));
