import { change, gate, REFUSE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const onlyFor = (tool: string) =>
  gate({ read: `e=$(cat)\n[ "$(jq -r .tool_name <<<"$e")" = ${tool} ] || exit 0\ncmd=$e` });

testRule("name-never-matches", change("sh", [onlyFor("shell"), onlyFor("Bash")]), [
  [
    "another tool's name",
    { sh: `[ "$(jq -r .tool_name)" = Write ] || exit 0\n${REFUSE}` },
    ["name-never-matches"],
    { matcher: "Write", sh: `[ "$(jq -r .tool_name)" = Write ] || exit 0\n${REFUSE}` },
  ],
  [
    "an alias, and a tool that only some set-ups have",
    { matcher: "Task|Bash", sh: onlyFor("Task") },
    ["name-never-matches"],
    { matcher: "TaskCreate|TodoWrite", sh: onlyFor("TodoWrite") },
  ],
  [
    "`or` for `and`",
    {
      matcher: "Write|Edit",
      py: 'tool = json.load(sys.stdin)["tool_name"]\nif tool != "Write" or tool != "Edit": sys.exit(0)\nsys.exit(2)',
    },
    ["name-never-matches"],
    {
      matcher: "Write|Edit",
      py: 'tool = json.load(sys.stdin)["tool_name"]\nif tool != "Write" and tool != "Edit": sys.exit(0)\nsys.exit(2)',
    },
  ],
]);
