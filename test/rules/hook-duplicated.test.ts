import { edit, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const wiredAgain = JSON.stringify({
  hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: SCRIPT }] }] },
});

testRule("hook-duplicated", edit(".claude/settings.local.json", [wiredAgain, "{}"]));
