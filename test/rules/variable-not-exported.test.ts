import { SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const CHECK = `python3 -c 'import os, sys; sys.exit(2 if "rm -rf" in os.environ.get("cmd", "") else 0)'`;

const example = change("sh", [`${SH_READ}\n${CHECK}`, `${SH_READ}\nexport cmd\n${CHECK}`]);

testRule("variable-not-exported", { ...example, repaired: true }, [
  [
    "unless it stands before the program",
    { sh: `${SH_READ}\n${CHECK}` },
    ["variable-not-exported?"],
    { sh: `${SH_READ}\ncmd=$cmd ${CHECK}` },
  ],
]);
