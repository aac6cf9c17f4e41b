import { SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { faulty } from "./support/example.ts";
import { declared } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "executes-input",
  faulty({ read: `${SH_READ}\neval "words=($cmd)"` }, declared('{"blocks": ["rm -rf build"]}')),
);
