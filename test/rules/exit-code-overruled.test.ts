import { faulty } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("exit-code-overruled", faulty({ refuse: `echo '{}'; echo "Blocked" >&2; exit 2` }, { host: "gemini" }));
