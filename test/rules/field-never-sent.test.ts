import { faulty, repaired } from "./support/example.ts";
import { testing } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("field-never-sent", repaired(faulty({ read: "cmd=$(jq -r .command)" })), [
  [
    "a field at the wrong level",
    { py: 'if "drop" in json.load(sys.stdin).get("command", ""): sys.exit(2)' },
    ["field-never-sent"],
    "repair",
  ],
  [
    "a field in camel case",
    {
      js: 'const { toolInput } = JSON.parse(require("fs").readFileSync(0));\nif (toolInput.command.includes("drop")) process.exit(2);',
    },
    ["field-never-sent"],
    "repair",
  ],
  ["a wrong field in jq", { sh: testing("cmd=$(jq -r .params.cmd)") }, ["field-never-sent"], "repair"],
  [
    "a field that only a rare tool may have",
    { matcher: "Bash", sh: testing("cmd=$(jq -r .tool_input.file_path)") },
    ["field-never-sent"],
    { matcher: "Bash|TaskGet", sh: testing("cmd=$(jq -r .tool_input.file_path)") },
  ],
  [
    "a field that the tool lacks",
    { host: "codex", matcher: "apply_patch", sh: testing("cmd=$(jq -r .tool_input.file_path)") },
    ["field-never-sent"],
    {
      host: "codex",
      matcher: "apply_patch",
      sh: testing("cmd=$(jq -r '.tool_input.file_path // .tool_input.command')"),
    },
  ],
]);
