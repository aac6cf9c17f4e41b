import { PY_READ } from "../../packages/scanner/test/support/hook.ts";
import { change } from "./support/example.ts";
import { nodeIf } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const searching = (regex: string) => `import re\n${PY_READ}\nif re.search(r"${regex}", cmd): sys.exit(2)`;

testRule("regex-may-hang", change("py", [searching("rm (\\S+\\s*)*-rf"), searching("rm (\\S+\\s+)*-rf")]), [
  [
    "only a nested repeat that is really slow",
    nodeIf("/git (\\w+ ?)+--force/.test(cmd)"),
    ["regex-may-hang?"],
    nodeIf("/git (-\\w+ )*push/.test(cmd)"),
  ],
]);
