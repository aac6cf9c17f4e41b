import { shellThat } from "../../packages/scanner/test/support/hook.ts";
import { faulty, repaired } from "./support/example.ts";
import { testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("device-on-socket", repaired(faulty({ read: "cmd=$(jq -r .tool_input.command </dev/stdin)" })), [
  ["/dev/stdin", { sh: testing("cmd=$(jq -r .tool_input.command < /dev/stdin)") }, ["device-on-socket"], "repair"],
  [
    "/dev/stdin on macOS",
    { sh: testing("cmd=$(</dev/stdin)") },
    ["device-on-socket"],
    { sh: testing("cmd=$(</dev/stdin)"), platform: "darwin" },
  ],
  ["/dev/stderr", { sh: shellThat("echo Blocked > /dev/stderr; exit 2") }, ["device-on-socket?"], "repair"],
]);
