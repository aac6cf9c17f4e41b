import { JS_READ, PY_READ } from "../../packages/scanner/test/support/hook.ts";
import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const judging = (call: string) =>
  `const judge = async (cmd) => ({ refuse: cmd.includes("rm -rf") });\n(async () => {\n  ${JS_READ}\n  if (${call}.refuse) process.exit(2);\n})();`;
const inPython = (call: string) =>
  `import asyncio\nasync def is_safe(cmd): return "drop" not in cmd\nasync def main():\n    ${PY_READ}\n    if not ${call}: sys.exit(2)\nasyncio.run(main())`;

testRule("promise-not-awaited", change("js", [judging("judge(cmd)"), judging("(await judge(cmd))")]), [
  ["a field of a promise", { js: judging("judge(cmd)") }, ["promise-not-awaited?"], "experiment"],
  [
    "a coroutine as a condition",
    { py: inPython("is_safe(cmd)") },
    ["promise-not-awaited?"],
    { py: inPython("await is_safe(cmd)") },
  ],
]);
