import { change } from "./support/example.ts";
import { SHARED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const withPlugin = (enabled: boolean) => ({
  ".claude/plugins/installed_plugins.json": '{"plugins": {"audit@team": [{"installPath": "~/audit"}]}}',
  "audit/hooks/hooks.json": '{"hooks": {"SessionEnd": [{"hooks": [{"type": "command", "command": "date"}]}]}}',
  [SHARED]: `{"enabledPlugins": {"audit@team": ${enabled}}}`,
});

testRule("plugin-disabled", change("home", [withPlugin(false), withPlugin(true)]));
