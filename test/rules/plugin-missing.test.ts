import { edit } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("plugin-missing", edit(".claude/settings.local.json", ['{"enabledPlugins": {"audit@team": true}}', "{}"]));
