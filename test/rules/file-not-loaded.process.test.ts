import { change } from "./support/example.ts";
import { SHARED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("file-not-loaded", change("prepare", [`mv ${SHARED} .claude/hooks.json`, undefined]));
