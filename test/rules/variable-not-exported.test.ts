import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const CHECK = `python3 -c 'import os, sys; sys.exit(2 if "rm -rf" in os.environ.get("cmd", "") else 0)'`;
const READ = "cmd=$(jq -r .tool_input.command)";

const example = change("sh", [`${READ}\n${CHECK}`, `${READ}\nexport cmd\n${CHECK}`]);

testRule("variable-not-exported", { ...example, repaired: true }, [
  [
    "unless it stands before the program",
    { sh: `${READ}\n${CHECK}` },
    ["variable-not-exported?"],
    { sh: `${READ}\ncmd=$cmd ${CHECK}` },
  ],
]);
