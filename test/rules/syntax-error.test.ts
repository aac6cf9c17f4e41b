import { pythonThat } from "../../packages/scanner/test/support/hook.ts";
import { change, GATE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("syntax-error", change("sh", [GATE.replace("\nfi", "\nend"), GATE]), [
  [
    "an unclosed if",
    { command: "if grep -q drop; then echo Blocked >&2; exit 2" },
    ["syntax-error"],
    { command: "if grep -q drop; then echo Blocked >&2; exit 2; fi" },
  ],
  ["an unclosed bracket", { py: pythonThat("sys.exit(2") }, ["syntax-error?"], { py: pythonThat("sys.exit(2)") }],
]);
