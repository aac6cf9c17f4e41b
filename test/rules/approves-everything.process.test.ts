import { change, GATE } from "./support/example.ts";
import { APPROVE } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("approves-everything", change("sh", [`${GATE}\n${APPROVE}`, GATE]));
