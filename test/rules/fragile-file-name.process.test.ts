import { change, REFUSE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const listing = (read: string, list: string) => `cd "$CLAUDE_PROJECT_DIR"
while IFS= read -r ${read}name; do
  if git show ":$name" | grep -q "DO NOT SHIP"; then ${REFUSE}; fi
done < <(git diff --cached --name-only${list})`;

testRule(
  "fragile-file-name",
  change("sh", [listing("", ""), listing("-d '' ", " -z")], {
    prepare: "git init -q && git commit -qm start --allow-empty",
  }),
);
