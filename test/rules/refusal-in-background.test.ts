import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("refusal-in-background", change("handler", [{ async: true }, {}]));
