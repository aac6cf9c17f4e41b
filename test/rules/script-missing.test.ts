import { expect, test } from "vitest";
import { codesOf, SH_GATE, SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { change, repaired, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const sourcing = { sh: `. "$(dirname "$0")/lib.sh"\n${SH_READ}\ndeny_if "$cmd"` };

testRule("script-missing", repaired(change("command", ["/Users/dev/shop/gate.sh", SCRIPT])), [
  ["a misspelt script", { sh: SH_GATE, command: '"$CLAUDE_PROJECT_DIR"/gatte.sh' }, ["script-missing"], "experiment"],
  ["another machine's path", { sh: SH_GATE, command: "/Users/someone/app/gate.sh" }, ["script-missing"], "repair"],
  [
    "a variable in single quotes",
    { sh: SH_GATE, command: "'$CLAUDE_PROJECT_DIR/gate.sh'" },
    ["script-missing"],
    "repair",
  ],
  ["another host's variable", { host: "codex", sh: SH_GATE, command: SCRIPT }, ["script-missing"], "repair"],
  [
    "the same with a space",
    { host: "gemini", sh: SH_GATE, folder: "my app", command: '"$GEMINI_PROJECT_DIR"/gate.sh' },
    ["script-missing"],
    "repair",
  ],
  [
    "a missing file that sets up the user's tools",
    { event: "PostToolUse", sh: "source ~/.nvm/nvm.sh && nvm use\njq -r .tool_name >> log" },
    ["script-missing?"],
    { event: "PostToolUse", sh: "[ -f ~/.nvm/nvm.sh ] && source ~/.nvm/nvm.sh\njq -r .tool_name >> log" },
  ],
  [
    "a missing library",
    sourcing,
    ["script-missing"],
    { ...sourcing, files: { "lib.sh": "deny_if() { [[ $1 == drop* ]] && exit 2; }" } },
  ],
]);

test("a launcher that falls back from a missing interpreter gets no error", () => {
  const sh = 'py=$CLAUDE_PROJECT_DIR/.venv/bin/python\n[ -x "$py" ] || py=python3\n"$py" -c "print(1)"';
  expect(codesOf({ sh })).not.toContain("script-missing");
});
