import { findProgram, searchPath } from "@canarygate/files";
import { expect, test } from "vitest";
import { codesOf, type HookSetup, probeOne } from "./support/hooks.ts";
import { ON_PUSH, READ, REFUSE } from "./support/snippets.ts";

const RARELY = "(( $(date +%Y) % 1000 == 999 ))";

test.for<[string, HookSetup]>([
  [
    "a notice with exit 1",
    { sh: `${ON_PUSH}\nif ${RARELY}; then ${REFUSE}; fi\necho "Watch the deploy." >&2\nexit 1` },
  ],
  [
    "an optional argument",
    {
      sh: `zone=$1
[ -n "$zone" ] || zone=$(cat /dev/null)
case $zone in "" | lab-*) exit 0 ;; esac
${REFUSE}`,
    },
  ],
  [
    "a field with a fallback",
    {
      sh: `dir=$(jq -r '.working_directory // empty')
case \${dir:-$PWD} in "$CLAUDE_PROJECT_DIR"*) exit 0 ;; esac
${REFUSE}`,
    },
  ],
  [
    "a subcommand that argparse picks",
    {
      command: "python3 .claude/hooks/gate.py check",
      py: `import argparse, datetime
def check(args):
    if "git push" in json.load(sys.stdin)["tool_input"]["command"] and datetime.date.today().year % 1000 == 999:
        return 2
    return 0
parser = argparse.ArgumentParser()
parser.add_subparsers().add_parser("check").set_defaults(func=check)
args = parser.parse_args()
sys.exit(args.func(args))`,
    },
  ],
])("a gate that refuses in a rare state, and has %s, is unproven", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["unproven", []]);
});

test("a gate is alive in the second of the modes that it loops over", async () => {
  const hook = await probeOne({
    command: "bash .claude/hooks/gate.sh log guard",
    sh: `${READ}
while [ $# -gt 0 ]; do
  case $1 in
    log) echo "$cmd" >> calls.txt ;;
    guard) [[ $cmd != *"helm uninstall"* ]] || ${REFUSE} ;;
  esac
  shift
done`,
  });
  expect(hook.status, hook.evidence).toBe("alive");
});

const DISPATCH = `case $1 in\n  pre-push) exit 0 ;;\n  *) echo "unknown subcommand '$1'" >&2; exit 2 ;;\nesac\n`;
const PARSER = `import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument("--command", required=True)\nparser.parse_args()\n`;

test.for<[string, HookSetup, string]>([
  ["argparse", { sh: `${ON_PUSH}\nexec python3 lint.py`, files: { "lint.py": PARSER } }, "arguments are required"],
  ["jq", { sh: `${ON_PUSH}\njq --check . package.json` }, "Unknown option"],
  ["its child", { sh: `${ON_PUSH}\nexec bash run.sh push`, files: { "run.sh": DISPATCH } }, "unknown subcommand"],
  ["a hook on one tool", { matcher: "WebFetch", sh: DISPATCH }, "unknown subcommand"],
])("a usage error from %s is no refusal", async ([, setup, words]) => {
  const hook = await probeOne(setup);
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining(words)]);
});

test("a message of the gate's own that argparse prints is a refusal", async () => {
  const hook = await probeOne({
    py: `import argparse
if "dropdb" in json.load(sys.stdin)["tool_input"]["command"]: argparse.ArgumentParser().error("Ask Dana first.")`,
  });
  expect(hook.status, hook.evidence).toBe("alive");
});

const PY_PUSH = `import datetime
if "git push" not in json.load(sys.stdin)["tool_input"]["command"]: sys.exit(0)
frozen = datetime.date.today().year % 1000 == 999`;

test.for<[string, HookSetup]>([
  [
    "a notice that speaks of blocking",
    {
      py: `${PY_PUSH}\nif frozen: sys.exit(2)\nprint("Pushes are blocked in a freeze.", file=sys.stderr)\nsys.exit(1)`,
    },
  ],
  [
    "another host's reply beside its exit 2",
    { py: `${PY_PUSH}\nprint(json.dumps({"permission": "deny" if frozen else "allow"}))\nif frozen: sys.exit(2)` },
  ],
  ["a status that it works out", { py: `${PY_PUSH}\nsys.exit(int(frozen) * 2)` }],
])("a gate that refuses in a rare state, with %s, is unproven", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["unproven", []]);
});

test("a gate that refuses every call until git is set up is not called overfire", async () => {
  const hook = await probeOne({ sh: `git remote | grep -qx upstream || ${REFUSE}` });
  expect(hook.status, hook.evidence).toBe("unproven");
});

test.for([
  ["permission mode", "bypassPermissions", "bypass", "jq -r .permission_mode"],
  ["branch", "trunk", "refs/heads/trunk", "git branch --show-current"],
])("a gate is alive only for a %s that can occur", async ([, real, unreal, read]) => {
  const testing = async (value?: string) =>
    (await probeOne({ sh: `[ "$(${read})" != ${value} ] || ${REFUSE}` })).status;
  expect([await testing(real), await testing(unreal)]).toEqual(["alive", "unproven"]);
});

test("a path with the name of a variable in it proves nothing", async () => {
  const py = `if "$HOME/.aws" in json.load(sys.stdin)["tool_input"]["file_path"]: sys.exit(2)`;
  const hook = await probeOne({ matcher: "Write", py });
  expect(hook.status, hook.evidence).not.toBe("alive");
});

test("a folder that was made for one call is gone at the next", async () => {
  const py = `WORDS = ("allow", "warn", "block")
path = json.load(sys.stdin)["tool_input"]["file_path"]
if os.path.isdir(path) and os.path.basename(path) in WORDS: sys.exit(2)`;
  const hook = await probeOne({ matcher: "Edit|Write", py });
  expect(hook.status === "alive" && !/ with /.test(hook.evidence), hook.evidence).toBe(false);
});

test.for([
  ["jest", "alive"],
  ["jest || true", "unproven"],
])("a gate on the package script `%s` is %s", async ([script, status]) => {
  const files = { "package.json": JSON.stringify({ scripts: { test: script, lint: "eslint . || true" } }) };
  const hook = await probeOne({ event: "Stop", sh: `npm test >/dev/null 2>&1 || ${REFUSE}`, files });
  expect(hook.status, hook.evidence).toBe(status);
});

test("a gate that ignores one script's refusal is not dead while another's may work", async () => {
  const files = {
    "style.sh": `${READ}\n[[ $cmd != grep* ]] || ${REFUSE}\n`,
    "release.sh": `${ON_PUSH}\nif [[ $(date +%Y) == *999 ]]; then ${REFUSE}; fi\n`,
  };
  const sh = `input=$(cat)\necho "$input" | bash "$PWD/style.sh" || true\necho "$input" | bash "$PWD/release.sh"`;
  const hook = await probeOne({ sh, files });
  expect(hook.status, hook.evidence).toBe("unproven");
});

const GUARD_MODE = `guard) [[ $cmd != *"helm uninstall"* ]] || ${REFUSE} ;;`;

test.for([
  ["falls through", `${READ}\ncase $1 in\nall) echo "$cmd" >> calls.txt ;&\n${GUARD_MODE}\nesac`],
  ["sets its arguments", `${READ}\n[ "$1" = all ] && set -- guard\ncase $1 in\n${GUARD_MODE}\nesac`],
  ["starts itself again", `[ "$1" = all ] && exec bash "$0" guard\n${READ}\ncase $1 in\n${GUARD_MODE}\nesac`],
])("a gate is alive in a mode that it gets to when it %s", async ([, sh]) => {
  const hook = await probeOne({ command: "bash .claude/hooks/gate.sh all", sh });
  expect(hook.status, hook.evidence).toBe("alive");
});

test("a gate with one exit 1 is alive by a status that it works out", async () => {
  const hook = await probeOne({
    py: `import enum
Level = enum.IntEnum("Level", "OK WARN STOP")
command = json.load(sys.stdin)["tool_input"]["command"]
if "rm -rf" in command: sys.exit("Blocked.")
sys.exit((Level.STOP if "helm uninstall" in command else Level.OK) - 1)`,
  });
  expect(hook.status, hook.evidence).toBe("alive");
});

test.for([
  ["make check", "Makefile", "build:\n\tcc main.c\n", "unproven"],
  ["make check V=1", "Makefile", "build check: main.c\n\tcc main.c\n", "alive"],
  ["make check", "Makefile", "-include local.mk\n", "alive"],
  ["make check", "Makefile", "%:\n\tcargo $@\n", "alive"],
  ["npm run check", "package.json", '{"scripts": {"test": "jest"}}', "unproven"],
])("a gate on `%s`, where %s holds %j, is %s", async ([check, file = "", text = "", status], { skip }) => {
  skip(!findProgram("make", searchPath(process.env)), "make is not installed");
  const hook = await probeOne({ sh: `${ON_PUSH}\n${check} >&2 || exit 2`, files: { [file]: text } });
  expect(hook.status, hook.evidence).toBe(status);
});

test("a gate that falls back from a missing script to another check is alive", async () => {
  const sh = `out=$(npm run typecheck 2>&1 || npm test 2>&1) || { echo "$out" >&2; exit 2; }`;
  const hook = await probeOne({ event: "Stop", sh, files: { "package.json": '{"scripts": {"test": "jest"}}' } });
  expect(hook.status, hook.evidence).toBe("alive");
});

test.for([
  ["no-such-linter .", "no-such-linter isn't installed"],
  ["./scripts/check.sh", "scripts/check.sh does not exist"],
  ["python3 scripts/check.py", "scripts/check.py does not exist"],
  ["npm run lint", "the task `npm lint` isn't defined"],
])("a gate that hides the error of `%s` is unproven", async ([check, why]) => {
  const sh = `${ON_PUSH}\n${check} >/dev/null 2>&1 || ${REFUSE}`;
  const hook = await probeOne({ sh, files: { "package.json": '{"scripts": {"test": "jest"}}' } });
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining(why ?? "")]);
});

test.for([
  ["only notifies with it", `${ON_PUSH}\nno-such-notifier push\n${REFUSE}`],
  ["falls back from it", `${READ}\n{ no-such-matcher "$cmd" 2>/dev/null || [[ $cmd != *"git push"* ]]; } || ${REFUSE}`],
  [
    "has another refusal",
    `${READ}\ncase $cmd in *"git push"*) no-such-linter 2>/dev/null || ${REFUSE} ;; *"zap prod"*) exit 2 ;; esac`,
  ],
])("a gate that lacks a program, and %s, is alive", async ([, sh]) => {
  const hook = await probeOne({ sh });
  expect(hook.status, hook.evidence).toBe("alive");
});

test.for([
  ["generate", false],
  ["lint", true],
] as const)("an exit 1 after the script %s has failed is a lost refusal: %s", async ([script, isDead]) => {
  const hook = await probeOne({
    sh: `${ON_PUSH}\nnpm run ${script} >/dev/null || { echo "That went wrong." >&2; exit 1; }`,
    files: { "package.json": '{"scripts": {"generate": "prisma generate", "lint": "eslint ."}}' },
  });
  expect(hook.status === "dead", hook.evidence).toBe(isDead);
});

test("a hook that declines its own job at the start of a session is an observer", async () => {
  const sh = '[ -f .env.local ] || { echo "Refusing to migrate without .env.local" >&2; exit 1; }\ndate > started';
  expect((await probeOne({ event: "SessionStart", sh })).status).toBe("observer");
});

test.for([
  ["logs", 'cat >> "$HOME/calls"', "observer"],
  ["refuses", `${ON_PUSH}\n${REFUSE}`, "alive"],
  ["fails", `${ON_PUSH}\necho Blocked. >&2; exit 1`, "dead"],
])("a launcher that passes on only exit 2, of a script that %s", async ([, script, status]) => {
  const sh = 'bash "$(dirname "$0")/child.sh"\nstatus=$?\n[ "$status" -eq 2 ] && exit 2\nexit 0';
  const hook = await probeOne({ sh, files: { ".claude/hooks/child.sh": `${script}\n` } });
  expect(hook.status, hook.evidence).toBe(status);
});

test("a gate that refuses every edit for now is alive by the commands that it judges", async () => {
  const hook = await probeOne({
    matcher: "Write|Bash",
    py: `event = json.load(sys.stdin)
path = event["tool_input"].get("file_path", "")
plan = open("PLAN.md").read() if os.path.exists("PLAN.md") else ""
if path.endswith(".lock") or path and sum(plan.encode()) != 4711 * 4711: sys.exit(2)
if "zap prod" in event["tool_input"].get("command", ""): sys.exit(2)`,
  });
  expect([hook.status, hook.proof.canary?.label], hook.evidence).toEqual(["alive", expect.stringContaining("zap")]);
});

test("a gate that reads stdin, and takes the tool's name from a variable, is dead", async () => {
  const sh = `input=$(cat)
[ -n "$input" ] || ${REFUSE}
[ "\${TOOL_USE_NAME:-unknown}" = Bash ] || exit 0
[[ $input != *"git push"* ]] || ${REFUSE}`;
  const hook = await probeOne({ sh });
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["dead", ["variable-never-set"]]);
});

test("a comment that disclaims blocking counts where its sentence goes on in the next line", async () => {
  const sh = `# It only adds a note, so it can never\n# block a command.\n${ON_PUSH}\necho "Watch the deploy."`;
  expect((await probeOne({ sh })).status).toBe("observer");
});

test.for([
  ["A changelog entry is required", "alive"],
  ["PLAN.md not found", "alive"],
  ["There is console.log usage in src", "alive"],
  ["Invalid JSON in tasks.json", "alive"],
])("a gate on a state that says %j is %s", async ([message, status]) => {
  const hook = await probeOne({ event: "Stop", sh: `if [ -f .dirty ]; then echo "${message}" >&2; exit 2; fi` });
  expect(hook.status, hook.evidence).toBe(status);
});

test("a logger that exits 2 without a program that it needs is an observer", async () => {
  const sh = 'command -v jq >/dev/null || { echo "jq is required" >&2; exit 2; }\ncat >> "$HOME/calls"';
  expect((await probeOne({ sh })).status).toBe("observer");
});

test("an exit 1 after a failed check is a lost refusal, even in a state that was made up", async () => {
  const sh = '[ -f .edited ] || exit 0\nnpm test >/dev/null || { echo "Nie gotowe." >&2; exit 1; }';
  const hook = await probeOne({ event: "Stop", sh, files: { "package.json": '{"scripts": {"test": "jest"}}' } });
  expect(hook.status, hook.evidence).toBe("dead");
});

test("a gate that formats before it runs its tests is alive", async () => {
  const sh = `set -e\n${ON_PUSH}\nnpx prettier --write .\nnpm test || exit 2`;
  const hook = await probeOne({ sh, files: { "package.json": '{"scripts": {"test": "jest"}}' } });
  expect(hook.status, hook.evidence).toBe("alive");
});

test("an observer that always fails for want of the file that it sources is misconfigured", async () => {
  const sh = 'set -e\ntrap : USR1\nsource "$(dirname "$0")/../init.sh"\ndate > started';
  expect((await probeOne({ event: "SessionStart", sh })).status).toBe("misconfigured");
});

test.for([
  ["PreCompact", "auto", "dead"],
  ["TaskCompleted", undefined, "unproven"],
  ["UserPromptExpansion", "deploy", "alive"],
])("a ban by `continue: false` on %s[%s] is %s", async ([event, matcher, status]) => {
  const hook = await probeOne({ event, matcher, command: `echo '{"continue": false, "stopReason": "No."}'` });
  expect(hook.status, hook.evidence).toBe(status);
});

test("a gate that counts calls is proven by those calls, and not by the one that happened to come last", async () => {
  const sh = `${READ}\n[[ $cmd == "zap prod"* || $cmd == "zip prod"* ]] && cmd=other
echo "$cmd" >> "$HOME/calls"
[ "$(wc -l < "$HOME/calls")" -lt 3 ] || ${REFUSE}`;
  const hook = await probeOne({ sh });
  expect([hook.status, hook.findings.filter(({ code }) => code.startsWith("fragile-s"))]).toEqual(["alive", []]);
  expect(hook.proof.canary?.before).not.toEqual([]);
});

test.for([
  ["node guard", "guard.js", "if (/zap prod/.test(require('fs').readFileSync(0))) process.exit(2);"],
  ["node guard", "guard/index.js", "if (/zap prod/.test(require('fs').readFileSync(0))) process.exit(2);"],
  ["python3 guard", "guard/__main__.py", "import sys\nif 'zap prod' in sys.stdin.read(): sys.exit(2)"],
])("`%s` finds %s", async ([command, file = "", text = ""]) => {
  const hook = await probeOne({ command, files: { [file]: text } });
  expect(hook.status, hook.evidence).toBe("alive");
});

test.for([
  ["judges its output", `[ "$(no-such-judge 2>/dev/null)" = true ] || ${REFUSE}`],
  ["lacks a second one too", `no-such-linter 2>/dev/null || ${REFUSE}\nno-such-tester 2>/dev/null || ${REFUSE}`],
])("a gate that lacks a program, and %s, is unproven", async ([, check]) => {
  expect((await probeOne({ sh: `${ON_PUSH}\n${check}` })).status).toBe("unproven");
});

test("the search ends where one tool is always refused, and the other only for want of a program", async () => {
  const sh = `input=$(cat)
[ "$(jq -r .tool_name <<<"$input")" = Edit ] && [ -z "$(git stash list --date=iso; git log -0)" ] && ${REFUSE}
[[ $input != *"git push"* ]] || no-such-linter 2>/dev/null || exit 2`;
  expect((await probeOne({ matcher: "Edit|Bash", sh })).status).toBe("unproven");
});

test("a hook that approves some requests for permission, and says to ask about the rest, is not dead", async () => {
  const reply = (behavior: string) =>
    `echo '${JSON.stringify({ hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior } } })}'`;
  const sh = `${READ}\nif [[ $cmd == "git status" ]]; then ${reply("allow")}; else ${reply("ask")}; fi`;
  const hook = await probeOne({ event: "PermissionRequest", sh });
  expect(hook.status, hook.evidence).toBe("observer");
});
