import { faulty } from "./support/example.ts";
import { declared } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "declared-control-refused",
  faulty({ when: "[[ $cmd == *rm* ]]" }, declared('{"allows": ["npm run format"]}')),
);
