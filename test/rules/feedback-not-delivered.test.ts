import { expect, test } from "vitest";
import { codesOf } from "../../packages/scanner/test/support/hook.ts";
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

const scripts = {
  test: "vitest run",
  types: "tsc --noEmit",
  verify: "npm run types",
  lint: "eslint .",
  format: "prettier --write .",
};
const SCRIPTS = { "package.json": JSON.stringify({ scripts }) };
const atStop = (command: string) => ({ event: "Stop", matcher: "", command, files: SCRIPTS });
const afterWrite = (command: string) => ({ event: "PostToolUse", matcher: "Write", command, files: SCRIPTS });

testRule("feedback-not-delivered", { failing: linting(FAILS), fixed: linting(OBJECTS) }, [
  [
    "under a header that promises to block with exit 1",
    linting(FAILS, HEADER),
    ["feedback-not-delivered?"],
    linting(FAILS, "# Advisory only.\n"),
  ],
  [
    "a check that ends the hook",
    afterWrite("npm test"),
    ["feedback-not-delivered?"],
    afterWrite("npm test >&2 || exit 2"),
  ],
  [
    "a check that is answered with exit 1",
    afterWrite("npm test || exit 1"),
    ["feedback-not-delivered?"],
    afterWrite("npm test || true"),
  ],
  [
    "a linter, but not a formatter",
    afterWrite("npm run lint"),
    ["feedback-not-delivered?"],
    afterWrite("npm run format"),
  ],
  ["a check at a stop", atStop("npm test"), ["feedback-not-delivered?", "observer-only?"], afterWrite("npm run types")],
]);

test.each([
  ["an install", "npm install"],
  ["a script that reaches tsc, with its exit 2, through another", "npm run verify"],
  ["a failure beside a reply", `npm test || { echo '{"systemMessage": "The tests fail."}'; exit 1; }`],
])("%s gets no warning", (_, command) => {
  expect(codesOf(afterWrite(command))).toEqual([]);
});
