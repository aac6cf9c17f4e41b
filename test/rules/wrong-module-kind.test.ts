import { JS_READ } from "../../packages/scanner/test/support/hook.ts";
import { edit } from "./support/example.ts";
import { inNode, NODE_STDIN } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "wrong-module-kind",
  edit("package.json", ['{"type": "module"}', '{"type": "commonjs"}'], {
    js: inNode(`JSON.parse(${NODE_STDIN})`),
  }),
  [
    [
      "require in an ES module",
      { js: `${JS_READ}\nif (/drop/.test(cmd)) process.exit(2);`, files: { "package.json": { type: "module" } } },
      ["wrong-module-kind"],
      { js: `${JS_READ}\nif (/drop/.test(cmd)) process.exit(2);` },
    ],
  ],
);
