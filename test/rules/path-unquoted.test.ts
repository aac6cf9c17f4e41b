import { SH_GATE } from "../../packages/scanner/test/support/hook.ts";
import { change, repaired, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("path-unquoted", repaired(change("command", ["$CLAUDE_PROJECT_DIR/gate.sh", SCRIPT])), [
  [
    "a space in an unquoted path",
    { sh: SH_GATE, folder: "my app", command: "$CLAUDE_PROJECT_DIR/gate.sh" },
    ["path-unquoted"],
    "repair",
  ],
  ["an unquoted path", { sh: SH_GATE, command: "$CLAUDE_PROJECT_DIR/gate.sh" }, ["path-unquoted?"], "repair"],
]);
