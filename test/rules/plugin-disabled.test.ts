import { change } from "./support/example.ts";
import { installedPlugin } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("plugin-disabled", change("home", [installedPlugin({}, false), installedPlugin({})]));
