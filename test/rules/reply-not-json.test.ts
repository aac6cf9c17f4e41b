import { pythonThat } from "../../packages/scanner/test/support/hook.ts";
import { reply } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("reply-not-json", reply('echo {"decision": "block", "reason": "No"}'), [
  [
    "a printed dict",
    { py: pythonThat('print({"decision": "block", "reason": "No"})') },
    ["reply-not-json"],
    { py: pythonThat('print(json.dumps({"decision": "block", "reason": "No"}))') },
  ],
]);
