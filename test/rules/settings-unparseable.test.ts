import { edit, repaired } from "./support/example.ts";
import { GROUP, inEvent, SHARED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("settings-unparseable", repaired(edit(SHARED, [inEvent(`${GROUP},`), inEvent(GROUP)])));
