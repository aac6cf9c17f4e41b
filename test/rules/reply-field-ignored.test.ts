import { JS_READ, shellThat } from "../../packages/scanner/test/support/hook.ts";
import { repaired } from "./support/example.ts";
import { DENY, reply } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("reply-field-ignored", repaired(reply(`echo '{"allow": false, "message": "No"}'`)), [
  [
    "invented keys",
    { js: `${JS_READ}\nif (/drop/.test(cmd)) console.log(JSON.stringify({ allow: false, message: cmd }));` },
    ["reply-field-ignored"],
    "repair",
  ],
  ["another host's reply", { host: "gemini", sh: shellThat(`jq -n '${DENY}'`) }, ["reply-field-ignored"], "repair"],
]);
