import { SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { change, gate } from "./support/example.ts";
import { testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const afterGrep = (end: string) => gate({ read: `set -e\n${SH_READ}\nurl=$(grep -o 'https:.*' <<<"$cmd"${end})` });

testRule("aborts-before-check", change("sh", [afterGrep(""), afterGrep(" || true")]), [
  [
    "set -e and grep",
    { sh: testing('set -e\ncmd=$(jq -r .tool_input.command)\nok=$(echo "$cmd" | grep -o ok)') },
    ["aborts-before-check?"],
    "experiment",
  ],
]);
