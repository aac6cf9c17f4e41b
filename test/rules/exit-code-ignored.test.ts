import { JS_READ, PY_READ, shellThat } from "../../packages/scanner/test/support/hook.ts";
import { faulty, repaired } from "./support/example.ts";
import { inMain } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("exit-code-ignored", repaired(faulty({ refuse: 'echo "Blocked" >&2; exit 1' })), [
  ["exit 1", { sh: shellThat("echo Blocked >&2; exit 1") }, ["exit-code-ignored"], "repair"],
  [
    "a returned 1",
    { py: inMain('print("Refusing", file=sys.stderr); return 1', "sys.exit(main())") },
    ["exit-code-ignored"],
    "repair",
  ],
  [
    "exit 1 under onFailure",
    { sh: shellThat("echo Blocked >&2; exit 1") },
    ["exit-code-ignored"],
    { sh: shellThat("echo Blocked >&2; exit 1"), handler: { onFailure: "block" } },
  ],
  [
    "a bare check",
    { command: "npm test", handler: { statusMessage: "Tests must pass" } },
    ["exit-code-ignored?"],
    "repair",
  ],
  [
    "an assertion",
    { py: `${PY_READ}\nassert "drop" not in cmd, "That is forbidden"` },
    ["exit-code-ignored"],
    { py: `${PY_READ}\ntry: assert "drop" not in cmd, "That is forbidden"\nexcept AssertionError: sys.exit(2)` },
  ],
  [
    "a throw",
    { js: `async function main() { ${JS_READ} if (/drop/.test(cmd)) throw new Error("Blocked"); }\nmain();` },
    ["exit-code-ignored"],
    {
      js: `async function main() { ${JS_READ} if (/drop/.test(cmd)) throw new Error("Blocked"); }\nmain().catch(() => process.exit(2));`,
    },
  ],
]);
