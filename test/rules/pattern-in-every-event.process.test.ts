import { testRule } from "./support/test-rule.ts";

const gate = (exempted: string) => `input=$(cat)
if echo "${exempted}" | grep -q '\\.claude/'; then exit 0; fi
if jq -r .tool_input.command <<<"$input" | grep -q 'rm -rf'; then echo "Blocked." >&2; exit 2; fi`;

testRule("pattern-in-every-event", {
  failing: { sh: gate("$input") },
  fixed: { sh: gate('$(jq -r .tool_input.command <<<"$input")') },
});
