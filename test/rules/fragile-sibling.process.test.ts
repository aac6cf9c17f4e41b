import { change, REFUSE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "fragile-sibling",
  change("matcher", ["Edit", "Edit|Write"], {
    sh: `if [[ $(jq -r .tool_input.file_path) == *.lock ]]; then ${REFUSE}; fi`,
  }),
);
