import { testRule } from "./support/test-rule.ts";

testRule("matcher-is-rule", {
  failing: { matcher: "Bash(rm *)" },
  fixed: { matcher: "Bash", handler: { if: "Bash(rm *)" } },
});
