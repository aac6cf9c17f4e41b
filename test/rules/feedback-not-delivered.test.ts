import { testRule } from "./support/test-rule.ts";

const linting = (objection: string, header = "") => ({
  event: "PostToolUse",
  matcher: "Write",
  sh: `${header}file=$(jq -r .tool_input.file_path)
if [[ $file == *.json ]] && ! python3 -m json.tool "$file" >/dev/null; then
  ${objection}
fi`,
});
const FAILS = 'echo "Mend the JSON in $file." >&2; exit 1';
const OBJECTS = FAILS.replace("exit 1", "exit 2");
const HEADER = "# exit 0 = success, or advisory warnings only\n# exit 1 = blocking error\n";

testRule("feedback-not-delivered", { failing: linting(FAILS), fixed: linting(OBJECTS) }, [
  [
    "under a header that promises to block with exit 1",
    linting(FAILS, HEADER),
    ["feedback-not-delivered?"],
    linting(FAILS, "# Advisory only.\n"),
  ],
]);
