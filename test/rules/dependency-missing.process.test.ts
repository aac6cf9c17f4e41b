import { change } from "./support/example.ts";
import { python } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("dependency-missing", change("py", [python("import policy_rules\n"), python("")]));
