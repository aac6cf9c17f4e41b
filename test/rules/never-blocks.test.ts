import { JS_READ, shellThat } from "../../packages/scanner/test/support/hook.ts";
import { faulty } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("never-blocks", faulty({ refuse: 'echo "Blocked" >&2' }), [
  ["words alone", { sh: shellThat('echo "BLOCKED: no" >&2') }, ["never-blocks"], "experiment"],
  ["a stub", { sh: "cat >/dev/null" }, ["never-blocks"], { sh: "cat >/dev/null", event: "SessionStart" }],
  [
    "a placeholder at a stop that is described as a gate",
    { sh: "# Blocks the stop until the tests pass.\nexit 0", event: "Stop" },
    ["never-blocks"],
    { command: "true", event: "SessionStart" },
  ],
  [
    "a placeholder at a stop",
    { command: "true", event: "Stop" },
    ["observer-only?"],
    { command: "true", event: "SessionStart" },
  ],
  [
    "an export that nothing calls",
    { js: 'module.exports = (event) => ({ decision: "block" });' },
    ["never-blocks"],
    { js: `${JS_READ}\nif (/drop/.test(cmd)) process.exit(2);` },
  ],
]);
