import { SH_GATE, SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { faulty } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("stdin-not-a-pipe", faulty({ read: `[ -p /dev/stdin ] || exit 0\n${SH_READ}` }), [
  [
    "a test for a pipe",
    { sh: `[ -p /dev/stdin ] || exit 0\n${SH_GATE}` },
    ["stdin-not-a-pipe?"],
    { sh: `[ -t 0 ] && exit 0\n${SH_GATE}` },
  ],
]);
