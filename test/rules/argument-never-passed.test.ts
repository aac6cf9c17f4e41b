import { faulty } from "./support/example.ts";
import { testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("argument-never-passed", faulty({ read: "cmd=$1" }), [
  [
    "an argument",
    { js: "if (/drop/.test(process.argv[2])) process.exit(2);" },
    ["argument-never-passed"],
    { sh: testing("cmd=${1:-$(jq -r .tool_input.command)}") },
  ],
]);
