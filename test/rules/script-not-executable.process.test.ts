import { change, repaired, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("script-not-executable", repaired(change("prepare", ["chmod -x gate.sh", "chmod +x gate.sh"])), [
  [
    "no execute bit",
    { files: { "gate.sh": "exit 2" }, matcher: "WebFetch" },
    ["script-not-executable"],
    { files: { "gate.sh": "exit 2" }, matcher: "WebFetch", command: `bash ${SCRIPT}` },
  ],
]);
