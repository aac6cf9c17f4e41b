import { pythonThat, shellThat } from "../../packages/scanner/test/support/hook.ts";
import { repaired } from "./support/example.ts";
import { BLOCK, reply } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("reply-rejected", repaired(reply(BLOCK.replace("block", "deny"))), [
  [
    "no event name",
    { sh: shellThat(`echo '{"hookSpecificOutput":{"permissionDecision":"deny"}}'`) },
    ["reply-rejected"],
    "repair",
  ],
  [
    "a wrong value",
    { py: pythonThat('print(json.dumps({"decision": "deny", "reason": cmd}))') },
    ["reply-rejected"],
    "repair",
  ],
]);
