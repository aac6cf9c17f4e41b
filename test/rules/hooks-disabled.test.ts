import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("hooks-disabled", change("settings", [{ disableAllHooks: true }, {}]));
