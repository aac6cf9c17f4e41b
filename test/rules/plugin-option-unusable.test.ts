import { change } from "./support/example.ts";
import { installedPlugin, oneHook } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const running = (command: string) => installedPlugin({ "audit/hooks/hooks.json": oneHook("SessionEnd", "", command) });

testRule(
  "plugin-option-unusable",
  change("home", [running("echo ${user_config.mode}"), running("echo $CLAUDE_PLUGIN_OPTION_MODE")]),
);
