import { SH_GATE, shellThat } from "../../packages/scanner/test/support/hook.ts";
import { faulty, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("reply-needs-reason", repaired(faulty({ refuse: 'echo "Blocked"; exit 2' }, { host: "codex" })), [
  ["a reason on stdout", { host: "codex", sh: shellThat("echo Blocked; exit 2") }, ["reply-needs-reason"], "repair"],
  [
    "a silent exit",
    { host: "gemini", sh: shellThat('echo "$(date)" >> log; exit 2') },
    ["reply-needs-reason"],
    { host: "gemini", sh: SH_GATE },
  ],
]);
