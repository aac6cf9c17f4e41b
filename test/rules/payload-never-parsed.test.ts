import { change } from "./support/example.ts";
import { inNode, NODE_STDIN } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("payload-never-parsed", change("js", [inNode(NODE_STDIN), inNode(`JSON.parse(${NODE_STDIN})`)]));
