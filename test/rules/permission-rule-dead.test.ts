import { edit, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const denying = (rule: string) => `{"permissions": {"deny": ["${rule}"]}}`;

testRule(
  "permission-rule-dead",
  repaired(edit(".claude/settings.local.json", [denying("Write(gen/**)"), denying("Edit(gen/**)")])),
);
