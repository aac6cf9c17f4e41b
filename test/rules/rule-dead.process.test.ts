import { change, gate, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const listing = (pattern: string) => gate({ when: `grep -Eq -e 'rm -rf' -e '${pattern}' <<<"$cmd"` });

testRule("rule-dead", repaired(change("sh", [listing("chmod u+s"), listing("chmod u[+]s")])));
