import { atStop } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "reply-unescaped",
  atStop(
    'out=$(npm test) || echo "{\\"decision\\": \\"block\\", \\"reason\\": \\"$out\\"}"',
    `out=$(npm test) || jq -n --arg out "$out" '{decision: "block", reason: $out}'`,
  ),
  [
    [
      "pasted output",
      { sh: `out=$(npm test) || echo "{\\"decision\\": \\"block\\", \\"reason\\": \\"$out\\"}"` },
      ["reply-unescaped?"],
      { sh: `out=$(npm test) || jq -n --arg r "$out" '{decision: "block", reason: $r}'` },
    ],
  ],
);
