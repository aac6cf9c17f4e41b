import { change, gate } from "./support/example.ts";
import { onPath, testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const onWrite = (pattern: string) =>
  gate({ read: "file=$(jq -r .tool_input.file_path)", when: `[[ $file == ${pattern} ]]` });
const CUT_PATH = `re='"file_path": *"([^"]+)"'; [[ $(cat) =~ $re ]] && cmd=\${BASH_REMATCH[1]}`;

testRule(
  "pattern-needs-relative-path",
  change("sh", [onWrite("vendor/*"), onWrite("*/vendor/*")], { matcher: "Edit|Write" }),
  [
    [
      "a relative pattern",
      { matcher: "Write", sh: testing("cmd=$(jq -r .tool_input.file_path)", "[[ $cmd == src/* ]]") },
      ["pattern-needs-relative-path"],
      {
        matcher: "Write",
        sh: testing('p=$(jq -r .tool_input.file_path); cmd=${p#"$CLAUDE_PROJECT_DIR"/}', "[[ $cmd == src/* ]]"),
      },
    ],
    [
      "a relative pattern on a field cut out by a regex",
      { matcher: "Write", sh: testing(CUT_PATH, "[[ $cmd == src/* ]]") },
      ["pattern-needs-relative-path"],
      { matcher: "Write", sh: testing(CUT_PATH, "[[ $cmd == */src/* ]]") },
    ],
    [
      "a tilde",
      onPath('[[ $file == "~/.ssh/"* ]]'),
      ["pattern-needs-relative-path"],
      onPath("[[ $file == ~/.ssh/* ]]"),
    ],
  ],
);
