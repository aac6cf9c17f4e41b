import { JS_READ, PY_READ, type Setup, SH_GATE, SH_READ } from "../../../packages/scanner/test/support/hook.ts";
import { change, GATE, gate, type Project, REFUSE, SCRIPT } from "./example.ts";

// Pieces of hooks and settings that the tests of several rules share.
export const REFUSAL = "{ echo Blocked >&2; exit 2; }";
export const declaring = (text: string): string => `{"audit": {"gates": {"PreToolUse[Bash]#0": ${text}}}}`;
export const BLOCK = `echo '{"decision": "block", "reason": "No"}'`;
export const reply = (failing: string, project?: Project) =>
  change("sh", [gate({ refuse: failing }), gate({ refuse: BLOCK })], project);
export const declared = (text: string) => ({ files: { ".canarygate.json": declaring(text) } });
export const python = (head: string, refuse = "sys.exit(2)") => `${head}${PY_READ}\nif "rm -rf" in cmd: ${refuse}`;
export const BASELINE = ".canarygate-baseline.json";
const RECORD = `{"version": 1, "accepted": [], "gates": [{
  "host": "claude", "file": ".claude/settings.json", "event": "PreToolUse", "matcher": "Bash",
  "command": ${JSON.stringify(SCRIPT)}, "canary": "rm -rf build"
}]}`;
export const RECORDED = { files: { [BASELINE]: RECORD } };
export const PYTHON_SCRIPT = '"$CLAUDE_PROJECT_DIR"/gate.py';
export const PYTHON_GATE = `${PY_READ}\nif "rm -rf" in cmd: sys.exit(2)`;
export const NODE_STDIN = 'require("fs").readFileSync(0, "utf8")';
export const inNode = (event: string) =>
  `const event = ${event};\nif (event.tool_input?.command.includes("rm -rf")) process.exit(2);`;
export const condition = (failing: string, fixed: string, read = SH_READ) =>
  change("sh", [gate({ read, when: failing }), gate({ read, when: fixed })]);
export const atStart = (read: string) =>
  change("sh", [gate({ read, when: "[[ $cmd == rm* ]]" }), gate({ when: "[[ $cmd == rm* ]]" })]);
export const withShebang = (line: string) => `${line}\n${GATE}\n`;
export const FROM_LIST = gate({ when: 'grep -qf "$CLAUDE_PROJECT_DIR"/denied.txt <<<"$cmd"' });
export const inPython = (failing: string, fixed: string) =>
  change("py", [
    `import re\n${PY_READ}\nif ${failing}: sys.exit(2)`,
    `import re\n${PY_READ}\nif ${fixed}: sys.exit(2)`,
  ]);
export const BASH_GATE = withShebang("#!/usr/bin/env bash");
export const LETS_GO = "jq -e .stop_hook_active >/dev/null && exit 0";
export const FAILING_TESTS = { "package.json": '{"scripts": {"test": "exit 1"}}' };
export const atStop = (failing: string, fixed: string) =>
  change("sh", [`${LETS_GO}\n${failing}`, `${LETS_GO}\n${fixed}`], { event: "Stop", files: FAILING_TESTS });
export const SHARED = ".claude/settings.json";
export const HANDLER = `{"type": "command", "command": ${JSON.stringify(SCRIPT)}}`;
export const GROUP = `{"matcher": "Bash", "hooks": [${HANDLER}]}`;
export const inEvent = (lines: string) => `{"hooks": {"PreToolUse": [\n  ${lines}\n]}}`;
export const DECLARED = declaring('{"blocks": ["rm -rf build"]}');
export const POLICY = { type: "http", command: undefined, url: "http://localhost:8080/hook" };
export const CLOSED = { ...POLICY, onFailure: "block" };
export const PY_REFUSE = 'print("Blocked", file=sys.stderr); sys.exit(2)';
export const DENY =
  '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"No"}}';
export const healthy: Setup = { sh: SH_GATE };
export const testing = (read: string, condition = '[[ $cmd == *"drop db"* ]]') =>
  `${read}\nif ${condition}; then ${REFUSE}; fi`;
export const inMain = (body: string, end: string) =>
  `def main():\n    ${PY_READ}\n    if "drop db" in cmd:\n        ${body}\n    return 0\n${end}`;
const READ_PATH = "file=$(jq -r .tool_input.file_path)";
export const PY_PATH = 'path = json.load(sys.stdin)["tool_input"]["file_path"]';
export const onCommand = (condition: string): Setup => ({ sh: `${SH_READ}\nif ${condition}; then ${REFUSAL}; fi` });
export const onPath = (condition: string): Setup => ({
  matcher: "Write|Edit",
  sh: `${READ_PATH}\nif ${condition}; then ${REFUSAL}; fi`,
});
export const pythonIf = (condition: string, read = PY_READ): Setup => ({
  matcher: read === PY_PATH ? "Write|Edit" : "Bash",
  py: `import re\n${read}\nif ${condition}: sys.exit(2)`,
});
export const nodeIf = (condition: string): Setup => ({ js: `${JS_READ}\nif (${condition}) process.exit(2);` });
export const LISTED = onCommand('grep -qFf "$CLAUDE_PROJECT_DIR/deny.txt" <<<"$cmd"');
export const APPROVE = `echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'`;

/** A home with one plugin installed and enabled, with these files in its folder. */
export function installedPlugin(files: Record<string, string>, enabled = true): Record<string, string> {
  return {
    ".claude/plugins/installed_plugins.json": '{"plugins": {"audit@team": [{"installPath": "~/audit"}]}}',
    ".claude/plugins/known_marketplaces.json": '{"team": {"installLocation": "~/team"}}',
    "team/.claude-plugin/marketplace.json": '{"plugins": [{"name": "audit", "source": "./audit"}]}',
    "audit/hooks/hooks.json": oneHook("SessionEnd", "", "date"),
    [SHARED]: `{"enabledPlugins": {"audit@team": ${enabled}}}`,
    ...files,
  };
}

export function oneHook(event: string, matcher: string, command: string): string {
  return JSON.stringify({ hooks: { [event]: [{ matcher, hooks: [{ type: "command", command }] }] } });
}
