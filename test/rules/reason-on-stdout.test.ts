import { expect, test } from "vitest";
import { codesOf, JS_READ, pythonThat, type Setup } from "../../packages/scanner/test/support/hook.ts";
import { faulty, GATE, gate, SCRIPT } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const ON_STDOUT = 'echo "Blocked"; exit 2';
const BROKEN = gate({ refuse: ON_STDOUT });
const WARNING = ["reason-on-stdout?"];

const refusing = (refuse: string): Setup => ({ sh: gate({ refuse }) });
const nodeThat = (action: string) => `${JS_READ}\nif (cmd.includes("rm -rf")) { ${action} }`;
const secondRule = (refuse: string) => gate({ read: "", when: '[[ $cmd == *"mkfs"* ]]', refuse });
const afterCall = (redirect: string): Setup => ({
  event: "PostToolUse",
  ...refusing(`echo "Check what was removed."${redirect}; exit 2`),
});
const atStop = (redirect: string): Setup => ({
  event: "Stop",
  sh: `[[ $(jq -r .stop_hook_active) == true ]] && exit 0
if ! out=$(npm test 2>&1); then echo "The tests fail: $out"${redirect}; exit 2; fi`,
  files: { "package.json": '{ "scripts": { "test": "node --test" } }' },
});

testRule("reason-on-stdout", faulty({ refuse: ON_STDOUT }), [
  ["before a call", { sh: BROKEN }, WARNING, { sh: GATE }],
  ["after a call", afterCall(""), WARNING, afterCall(" >&2")],
  ["at a stop", atStop(""), WARNING, atStop(" >&2")],
  [
    "in Python",
    { py: pythonThat('print("Blocked"); sys.exit(2)') },
    WARNING,
    { py: pythonThat('print("Blocked", file=sys.stderr); sys.exit(2)') },
  ],
  [
    "in JavaScript",
    { js: nodeThat('console.log("Blocked"); process.exit(2);') },
    WARNING,
    { js: nodeThat('console.error("Blocked"); process.exit(2);') },
  ],
  [
    "in a function",
    { sh: `deny() { echo "Blocked: $1"; exit 2; }\n${gate({ refuse: 'deny "a wipe"' })}` },
    WARNING,
    { sh: `deny() { echo "Blocked: $1" >&2; exit 2; }\n${gate({ refuse: 'deny "a wipe"' })}` },
  ],
  ["after a rule that uses stderr", { sh: `${GATE}${secondRule(ON_STDOUT)}` }, WARNING, { sh: GATE }],
  ["before a rule that uses stderr", { sh: BROKEN + secondRule('echo "No" >&2; exit 2') }, WARNING, { sh: GATE }],
  [
    "another finding covers a host that needs stderr",
    { host: "codex", sh: BROKEN },
    ["reply-needs-reason"],
    { host: "codex", ...refusing('echo "Blocked" | tee /dev/stderr; exit 2') },
  ],
]);

test.each<[string, Setup]>([
  ["both streams", refusing(`echo "Why" >&2; ${ON_STDOUT}`)],
  ["a program's stderr", refusing(`npm test; ${ON_STDOUT}`)],
  ["tee", refusing('echo "Blocked" | tee /dev/stderr; exit 2')],
  ["tee into a process", refusing('echo "Blocked" | tee >(cat >&2); exit 2')],
  ["logger", refusing(`logger -s "Why" >/dev/null; ${ON_STDOUT}`)],
  ["a redirected group", refusing('{ echo "Blocked"; exit 2; } >&2')],
  ["a redirected command", { sh: BROKEN, command: `${SCRIPT} >&2` }],
  ["another descriptor", { sh: `exec 3>&2\n${gate({ refuse: 'echo "Blocked" >&3; exit 2' })}` }],
  ["a trap", { sh: `trap 'echo "Why" >&2' EXIT\n${BROKEN}` }],
  ["a wrapper that explains", { sh: BROKEN, command: `${SCRIPT}; r=$?; echo "Why" >&2; exit $r` }],
  ["a replaced stream", { py: `sys.stdout = sys.stderr\n${pythonThat('print("Blocked"); sys.exit(2)')}` }],
  [
    "stderr after the status is set",
    { js: `${nodeThat('console.log("Blocked"); process.exitCode = 2;')}\nconsole.error("Why");` },
  ],
  ["a JSON refusal", refusing(`echo '{"decision": "block", "reason": "No"}'; exit 2`)],
  ["another JSON reply", refusing(`echo '{"systemMessage": "No"}'; exit 2`)],
  ["text that may be JSON", refusing('cat "$HOME/reply"; exit 2')],
  ["no words", refusing("exit 2")],
  ["a banner", { sh: `echo "Checking"\n${gate({ refuse: "exit 2" })}` }],
  ["a missing program", { sh: `command -v jq >/dev/null || { echo "jq is not installed"; exit 2; }\n${GATE}` }],
  [
    "its own error, in words of refusal",
    { py: 'try:\n    event = json.load(sys.stdin)\nexcept Exception:\n    print("Blocked: bad event"); sys.exit(2)' },
  ],
  ["a host that passes stdout on", { host: "gemini", sh: BROKEN }],
  ["an event that can't block", { event: "SessionStart", sh: BROKEN }],
  ["the background", { sh: BROKEN, handler: { async: true } }],
  ["an exit that doesn't block", refusing('echo "Blocked"; exit 1')],
])("no warning for %s", (_, setup) => {
  expect(codesOf(setup)).not.toContain("reason-on-stdout?");
});
