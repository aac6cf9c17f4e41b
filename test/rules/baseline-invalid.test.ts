import { edit } from "./support/example.ts";
import { BASELINE } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("baseline-invalid", edit(BASELINE, ["<<<<<<< HEAD", '{"version": 1, "accepted": [], "gates": []}']));
