import { change } from "./support/example.ts";
import { python } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("crashes", change("py", [python("", "log(cmd); sys.exit(2)"), python("")]));
