import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "settings-unreadable",
  change("prepare", ["mkdir .claude/settings.local.json", "echo {} > .claude/settings.local.json"]),
);
