import { change, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const onWrites = (pattern: string) => ({
  matcher: "Write",
  command: "echo No. >&2; exit 2",
  handler: { if: `Write(${pattern})` },
});

testRule("condition-unreachable", repaired(change("handler", [{ if: "bash(rm *)" }, { if: "Bash(rm *)" }])), [
  ["alternatives in a path", onWrites("*.env|*.key"), ["condition-unreachable"], onWrites("*.env")],
]);
