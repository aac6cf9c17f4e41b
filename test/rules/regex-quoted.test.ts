import { SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { condition, testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("regex-quoted", condition('[[ $cmd =~ "rm.*-rf" ]]', "[[ $cmd =~ rm.*-rf ]]"), [
  ["a quoted regex", { sh: testing(SH_READ, '[[ $cmd =~ "drop.*db" ]]') }, ["regex-quoted?"], "experiment"],
]);
