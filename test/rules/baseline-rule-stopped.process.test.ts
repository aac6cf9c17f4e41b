import { change, GATE, gate, SCRIPT } from "./support/example.ts";
import { BASELINE } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const RECORD = `{"version": 1, "accepted": [], "gates": [{
  "host": "claude", "file": ".claude/settings.json", "event": "PreToolUse", "matcher": "Bash",
  "command": ${JSON.stringify(SCRIPT)}, "canary": "rm -rf build",
  "rules": [{"text": "dropdb", "canary": "dropdb shop"}]
}]}`;
const BOTH = gate({ when: '[[ $cmd == *"rm -rf"* || $cmd == *dropdb* ]]' });

testRule("baseline-rule-stopped", change("sh", [GATE, BOTH], { files: { [BASELINE]: RECORD } }));
