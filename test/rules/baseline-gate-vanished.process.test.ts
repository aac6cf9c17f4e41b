import { change } from "./support/example.ts";
import { RECORDED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("baseline-gate-vanished", change("prepare", ["echo {} > .claude/settings.json", undefined], RECORDED));
