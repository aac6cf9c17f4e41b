import { change } from "./support/example.ts";
import { CLOSED, POLICY } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("handler-fails-open", change("handler", [POLICY, CLOSED]));
