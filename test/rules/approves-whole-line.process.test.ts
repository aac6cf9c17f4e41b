import { change, GATE } from "./support/example.ts";
import { APPROVE } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const approving = (pattern: string) => `${GATE}\nif [[ $cmd == ${pattern} ]]; then ${APPROVE}; fi`;

testRule("approves-whole-line", change("sh", [approving('"git status"*'), approving('"git status"')]));
