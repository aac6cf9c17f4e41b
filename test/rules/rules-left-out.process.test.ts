import { PY_READ } from "../../packages/scanner/test/support/hook.ts";
import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const listing = (count: number) => `import re
${PY_READ}
if any(re.search(f"rm -rf( /srv/{number})?", cmd) for number in range(${count})): sys.exit(2)`;

testRule("rules-left-out", change("py", [listing(2001), listing(3)]));
