import { change, GATE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const NEEDS_JQ = 'command -v jq >/dev/null || { echo "Install jq" >&2; exit 2; }';

testRule("fragile-dependency", change("sh", [GATE, `${NEEDS_JQ}\n${GATE}`]));
