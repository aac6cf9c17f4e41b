import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "matcher-ignored",
  change("matcher", ["deploy", undefined], { event: "UserPromptSubmit", command: "git status" }),
);
