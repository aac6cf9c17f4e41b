import { edit } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const under = (key: string) => `{"permissions": {"${key}": ["Read(.env)"]}}`;

testRule("permission-rules-ignored", edit(".claude/settings.local.json", [under("denied"), under("deny")]));
