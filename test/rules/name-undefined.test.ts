import { PY_READ } from "../../packages/scanner/test/support/hook.ts";
import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const PYTHON_REGEX = `${PY_READ}\nif re.search("rm -rf", cmd): sys.exit(2)`;

testRule("name-undefined", change("py", [PYTHON_REGEX, `import re\n${PYTHON_REGEX}`]), [
  ["a missing import", { py: `${PY_READ}\nif re.search("drop", cmd): sys.exit(2)` }, ["name-undefined?"], "experiment"],
]);
