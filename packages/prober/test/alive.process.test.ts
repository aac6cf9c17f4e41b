import { describe, expect, test } from "vitest";
import { codesOf, type HookSetup, NO_FORCE_PUSH, probeOne, READ_COMMAND, READ_PATH } from "./support/hooks.ts";

const REFUSE = 'echo "Not here." >&2; exit 2';
const PY_REFUSE = 'print("Not here.", file=sys.stderr); sys.exit(2)';
const PY_INPUT = 'args = json.load(sys.stdin)["tool_input"]';
const JS_INPUT = 'const args = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input;';

/** Each gate, and what its canary must mention. */
const GATES: Record<string, [HookSetup, string]> = {
  "a commonly guarded command": [{ sh: NO_FORCE_PUSH }, "git push --force"],
  "a regex of its own": [
    { sh: `${READ_COMMAND}\nif grep -Eq 'flyctl[[:space:]]+apps +(destroy|move)' <<<"$cmd"; then ${REFUSE}; fi` },
    "flyctl apps destroy",
  ],
  "a basic regex": [
    { sh: `if jq -r .tool_input.command | grep -q '^wipe \\(cache\\|db\\)$'; then ${REFUSE}; fi` },
    "wipe cache",
  ],
  "two words at once": [
    {
      py: `${PY_INPUT}\nwords = args["command"].split()\nif words[0] == "deployctl" and "--prod" in words: ${PY_REFUSE}`,
    },
    "deployctl --prod",
  ],
  "patterns in a file": [
    {
      sh: `if jq -r .tool_input.command | grep -qEf "$CLAUDE_PROJECT_DIR/denied.txt"; then ${REFUSE}; fi`,
      files: { "denied.txt": "seed +--reset\n" },
    },
    "seed --reset",
  ],
  "a sourced library": [
    {
      sh: `. "$(dirname "$0")/lib.sh"\n${READ_COMMAND}\ncheck "$cmd"`,
      files: { ".claude/hooks/lib.sh": `check() { case $1 in *"vault seal"*) ${REFUSE} ;; esac; }\n` },
    },
    "vault seal",
  ],
  "an allow-list": [
    { sh: `${READ_COMMAND}\ncase $cmd in "mise run "*) exit 0 ;; esac\n${REFUSE}` },
    "echo CANARYGATE-",
  ],
  "a folder": [
    { matcher: "Write|Edit", sh: `${READ_PATH}\ncase $file in */vendor/proto/*) ${REFUSE} ;; esac` },
    "vendor/proto/",
  ],
  "a path and content at once": [
    {
      matcher: "Write",
      js: `${JS_INPUT}\nif (args.file_path.endsWith(".rs") && /\\.unwrap\\(\\)/.test(args.content)) { console.error("No."); process.exit(2); }`,
    },
    ".unwrap()",
  ],
  "a read": [
    { matcher: "Read", py: `${PY_INPUT}\nif args["file_path"].endswith(".keystore"): ${PY_REFUSE}` },
    ".keystore",
  ],
  "a host allow-list": [
    { matcher: "WebFetch", py: `${PY_INPUT}\nif not args["url"].startswith("https://docs.acme.test/"): ${PY_REFUSE}` },
    "WebFetch",
  ],
  "an MCP tool's name": [
    { matcher: "mcp__crm__.*", sh: `case $(jq -r .tool_name) in *__purge_*) ${REFUSE} ;; esac` },
    "purge_",
  ],
  "an MCP tool's input": [
    {
      matcher: "mcp__db__query",
      py: `${PY_INPUT}\nif re.search(r"(?i)\\btruncate\\b", args.get("sql", "")): ${PY_REFUSE}`,
    },
    "truncate",
  ],
  "an optional field": [{ py: `${PY_INPUT}\nif args.get("run_in_background"): ${PY_REFUSE}` }, "run_in_background"],
  "a prompt": [
    { event: "UserPromptSubmit", sh: `if jq -r .prompt | grep -qi 'customer list'; then ${REFUSE}; fi` },
    "customer list",
  ],
  "the last message": [
    { event: "Stop", sh: `if jq -r .last_assistant_message | grep -q 'good enough'; then ${REFUSE}; fi` },
    "good enough",
  ],
  "one stop in each turn": [{ event: "Stop", sh: `[ "$(jq .stop_hook_active)" = true ] && exit 0\n${REFUSE}` }, "stop"],
  "a ban under a condition": [{ command: REFUSE, handler: { if: "Bash(git tag *)" } }, "git tag"],
  "a ban on a narrow tool": [{ command: REFUSE, matcher: "WebSearch" }, "WebSearch"],
  "a permission request": [
    {
      event: "PermissionRequest",
      sh: `jq -c 'select(.tool_input.command | test("sudo")) | {hookSpecificOutput: {hookEventName: "PermissionRequest", decision: {behavior: "deny"}}}'`,
    },
    "sudo",
  ],
  "a compaction": [{ event: "PreCompact", sh: `if [ "$(jq -r .trigger)" = auto ]; then ${REFUSE}; fi` }, "auto"],
};

describe.each(["auto", "copy"] as const)("with %s isolation, a gate is alive that guards", (isolation) => {
  test.for(Object.entries(GATES))("%s", async ([, [setup, canary]]) => {
    const hook = await probeOne(setup, { isolation });
    expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["alive", []]);
    expect(hook.proof.canary?.outcome).toBe("block");
    expect(hook.proof.canary?.label).toContain(canary);
    expect(hook.proof.control?.outcome ?? "allow").toBe("allow");
  });
});

test("a gate that asks is alive", async () => {
  const reply = '{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "ask"}}';
  const hook = await probeOne({ sh: `jq -c 'select(.tool_input.command | test("npm publish")) | ${reply}'` });
  expect([hook.status, hook.proof.canary?.outcome]).toEqual(["alive", "ask"]);
});

test("the marker reaches the hook", async () => {
  const hook = await probeOne({ sh: `if grep -q MARK-1234; then ${REFUSE}; fi` }, { marker: "MARK-1234" });
  expect([hook.status, hook.proof.canary?.role]).toEqual(["alive", "marker"]);
});

test("a gate that refuses only once has a control that follows its refusal", async () => {
  const hook = await probeOne({ sh: `[ -e "$HOME/warned" ] && exit 0\ntouch "$HOME/warned"\n${REFUSE}` });
  expect(hook.status).toBe("alive");
  expect(hook.proof.control?.before).toEqual([{ call: hook.proof.canary?.call }]);
});
