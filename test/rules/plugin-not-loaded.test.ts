import { change } from "./support/example.ts";
import { installedPlugin } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const named = (name: string) => installedPlugin({ "audit/.claude-plugin/plugin.json": JSON.stringify({ name }) });

testRule("plugin-not-loaded", change("home", [named("team audit"), named("audit")]));
