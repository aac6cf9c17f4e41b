import { SH_GATE } from "../../packages/scanner/test/support/hook.ts";
import { change, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "path-quoted-twice",
  repaired(change("command", ['"$GEMINI_PROJECT_DIR"/gate.sh', '"${GEMINI_PROJECT_DIR}"/gate.sh'], { host: "gemini" })),
  [
    [
      "quotes around a quoted value",
      { host: "gemini", sh: SH_GATE, command: '"$GEMINI_PROJECT_DIR"/gate.sh' },
      ["path-quoted-twice?"],
      "repair",
    ],
  ],
);
