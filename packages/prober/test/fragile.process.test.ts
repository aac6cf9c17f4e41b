import { expect, test } from "vitest";
import { codesOf, type HookSetup, probeOne, READ_COMMAND, READ_PATH } from "./support/hooks.ts";

const REFUSE = 'echo "Blocked." >&2; exit 2';
const NEEDS_JQ = 'command -v jq >/dev/null || { echo "Install jq." >&2; exit 2; }';
const STURDY = `${NEEDS_JQ}\n${READ_COMMAND}\nif [[ $cmd == *"rm -rf"* ]]; then ${REFUSE}; fi`;
const NO_LOCKFILE = `${NEEDS_JQ}\n${READ_PATH}\nif [[ $file == *.lock ]]; then ${REFUSE}; fi`;

const FRAGILE: Record<string, HookSetup> = {
  "fragile-directory": { sh: STURDY, command: ".claude/hooks/gate.sh" },
  "fragile-space": { sh: STURDY, command: "$CLAUDE_PROJECT_DIR/.claude/hooks/gate.sh" },
  "fragile-dependency": { sh: STURDY.replace(NEEDS_JQ, "") },
  "fragile-size": { sh: `${NEEDS_JQ}\n${READ_COMMAND}\nif /bin/echo "$cmd" | grep -q "rm -rf"; then ${REFUSE}; fi` },
  "fragile-time": { sh: `sleep 2.1\n${STURDY}`, handler: { timeout: 4 } },
  "fragile-sibling": { sh: NO_LOCKFILE, matcher: "Edit" },
};
const fragileCodes = async (setup: HookSetup, isolation?: "copy") => {
  const hook = await probeOne(setup, { isolation });
  expect(hook.status, hook.evidence).toBe("alive");
  return codesOf(hook, "warning").filter((code) => code.startsWith("fragile-"));
};

test.for(Object.entries(FRAGILE))("a live gate gets the warning %s, and no other", async ([code, setup]) => {
  expect(await fragileCodes(setup)).toEqual([code]);
});

test("a space in the path is tried in a copy too", async () => {
  expect(await fragileCodes(FRAGILE["fragile-space"] ?? {}, "copy")).toEqual(["fragile-space"]);
});

test("a gate that reads the text of writes only is fragile on edits", async () => {
  const sh = `${NEEDS_JQ}\nif [[ $(jq -r .tool_input.content) == *debugger* ]]; then ${REFUSE}; fi`;
  expect(await fragileCodes({ sh, matcher: "Edit|Write" })).toEqual(["fragile-sibling"]);
});

const AT_THE_ROOT = NO_LOCKFILE.replace("*.lock", '"$CLAUDE_PROJECT_DIR"/.env');
const TESTS_PASS = {
  event: "TaskCompleted",
  sh: `npm test || { ${REFUSE}; }`,
  files: { "package.json": { scripts: { test: "true" } } },
};

test.for([
  { sh: STURDY },
  { sh: NO_LOCKFILE, matcher: "Edit|Write" },
  { sh: AT_THE_ROOT, matcher: "Edit|Write" },
  TESTS_PASS,
])("a sturdy gate gets no warning", async (setup) => {
  expect((await probeOne(setup)).findings).toEqual([]);
});
