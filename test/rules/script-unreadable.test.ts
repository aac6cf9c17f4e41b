import { SH_GATE } from "../../packages/scanner/test/support/hook.ts";
import { change, SCRIPT } from "./support/example.ts";
import { healthy } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("script-unreadable", change("command", ['"$CLAUDE_PROJECT_DIR"/.claude', SCRIPT]), [
  ["a folder", { sh: SH_GATE, command: '"$CLAUDE_PROJECT_DIR"/.claude' }, ["script-unreadable"], healthy],
]);
