import { BLOCK, reply } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("reply-voided-by-exit", reply(`${BLOCK}; exit 1`, { host: "codex" }));
