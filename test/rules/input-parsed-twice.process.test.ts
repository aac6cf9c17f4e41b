import { testRule } from "./support/test-rule.ts";

const reading = (input: string) => `import json, sys
event = json.load(sys.stdin)
try:
    command = ${input}["command"]
except Exception:
    sys.exit(0)
if "rm -rf" in command:
    print("Blocked", file=sys.stderr)
    sys.exit(2)`;

testRule("input-parsed-twice", {
  failing: { py: reading('json.loads(event["tool_input"])') },
  fixed: { py: reading('event["tool_input"]') },
});
