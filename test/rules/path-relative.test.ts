import { SH_GATE } from "../../packages/scanner/test/support/hook.ts";
import { change, repaired, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("path-relative", repaired(change("command", ["./gate.sh", SCRIPT])), [
  ["a relative path", { sh: SH_GATE, command: "bash gate.sh" }, ["path-relative?"], "repair"],
]);
