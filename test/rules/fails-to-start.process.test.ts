import { change } from "./support/example.ts";
import { python } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("fails-to-start", change("py", [python("limit: int = 1 +* 2\n"), python("limit: int = 1 + 2\n")]));
