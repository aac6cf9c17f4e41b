import { findProgram, searchPath } from "@canarygate/files";
import { expect, test } from "vitest";
import { codesOf, type HookSetup, probeOne } from "./support/hooks.ts";

const READ = "cmd=$(jq -r .tool_input.command)";
const REFUSE = '{ echo "Not now." >&2; exit 2; }';
const RARELY = "(( $(date +%Y) % 1000 == 999 ))";
const ON_PUSH = `${READ}\n[[ $cmd == *"git push"* ]] || exit 0`;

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

test("a gate whose shell is missing is misconfigured, whatever state its script asks for", async () => {
  const command = `bash -c '/opt/nowhere/zsh -lc "bash $(pwd)/.claude/hooks/gate.sh"'`;
  const hook = await probeOne({ event: "Stop", command, sh: `git diff --quiet || ${REFUSE}` });
  expect(hook.status, hook.evidence).toBe("misconfigured");
});

test("a hook whose optional script is missing says so", async () => {
  const hook = await probeOne({ command: "if [ -f tools/gate.sh ]; then bash tools/gate.sh; fi" });
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("tools/gate.sh does not exist")]);
});

const PY_COMMAND = 'cmd = json.load(sys.stdin)["tool_input"]["command"]';
const PY_LINES = `${PY_COMMAND}\nif any(cmd.startswith(one) for one in open("deny.txt")): sys.exit(2)`;
const SH_LINES = `${READ}\nwhile read -r one; do grep -qE "$one" <<<"$cmd" && ${REFUSE}; done <deny.txt\nexit 0`;

test.for<[string, HookSetup]>([
  ["line breaks", { py: PY_LINES, files: { "deny.txt": "git reset --hard\nrm -rf\n" } }],
  ["comments", { sh: SH_LINES, files: { "deny.txt": "git reset --hard  # loses work\n" } }],
  ["slashes", { sh: SH_LINES, files: { "deny.txt": "/git reset --hard/i\n" } }],
  [
    "commas",
    {
      sh: `${READ}\nlist=("git reset --hard", "rm -rf",)\nfor one in "\${list[@]}"; do [[ $cmd == *"$one"* ]] && ${REFUSE}; done\nexit 0`,
    },
  ],
])("a gate whose patterns keep their list's %s is dead", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect([hook.status, hook.evidence]).toEqual(["dead", expect.stringContaining("becomes part of the pattern")]);
});

test.for<[string, HookSetup]>([
  [
    "states a rule as context",
    { event: "UserPromptSubmit", sh: `grep -q deploy && echo "A manual deploy is not allowed."\nexit 0` },
  ],
  [
    "shows a notice at the start with exit 2",
    { event: "SessionStart", sh: `echo "Copy .env.example first." >&2; exit 2` },
  ],
  [
    "says above its exit 1 that the call goes on",
    { sh: `${ON_PUSH}\necho "Watch CI." >&2\n# Exit 1 shows this and lets the command run.\nexit 1` },
  ],
  [
    "declines a job of its own",
    { event: "WorktreeRemove", sh: `[ -f .git ] || { echo "Refusing to clean up the main worktree." >&2; exit 2; }` },
  ],
  [
    "speaks of a denial only in its docstring",
    {
      command: "python3 .claude/hooks/note.py",
      files: {
        ".claude/hooks/note.py": `"""\nA reply with permissionDecision: "deny" would block.\n"""\nimport sys, zlib\nopen("log", "ab").write(zlib.compress(sys.stdin.buffer.read()))\n`,
      },
    },
  ],
  ["warns in Spanish", { sh: `${ON_PUSH}\necho "Aviso: revisa el changelog" >&2\nexit 1` }],
  [
    "fails to build the docs",
    {
      event: "Stop",
      sh: `npm run docs >/dev/null || { echo "Could not build the docs." >&2; exit 1; }`,
      files: { "package.json": '{"scripts": {"docs": "typedoc"}}' },
    },
  ],
])("a hook that %s is an observer", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["observer", []]);
});

test("a gate that its own file sets to warn is switched off", async () => {
  const js = `const { command } = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input;
if (/rm -rf/.test(command)) process.exit(require("./gate.json").mode === "enforce" ? 2 : 0);`;
  const hook = await probeOne({ js, files: { ".claude/hooks/gate.json": '{"mode": "warn"}' } });
  expect(hook.status, hook.evidence).toBe("unproven");
});

test("a dispatcher that has no module for most tools doesn't fail on every call", async () => {
  const py = `import importlib
try: module = importlib.import_module("checks_" + json.load(sys.stdin)["tool_name"].lower())
except ImportError: sys.exit(0)
if module.objects(): sys.exit(2)`;
  const hook = await probeOne({ matcher: "*", py });
  expect(codesOf(hook, "error"), hook.evidence).toEqual([]);
});

test.for<[string, HookSetup]>([
  ["exit-status-lost", { sh: `${READ}\nmain() { [[ $cmd != *dropdb* ]] || ${REFUSE}; }\nmain | tee -a calls.txt` }],
  ["exit-status-lost", { sh: `${READ}\nmain() { [[ $cmd != *dropdb* ]] || ${REFUSE}; }\nsaid=$(main)\nexit 0` }],
  [
    "log-folder-missing",
    {
      py: `try:\n  ${PY_COMMAND}\n  if "dropdb" in cmd:\n    open("logs/refused", "a")\n    sys.exit(2)\nexcept Exception: pass`,
    },
  ],
])("a gate that comes to its refusal and lets the call through has the fault %s", async ([code, setup]) => {
  const hook = await probeOne(setup);
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["dead", [code]]);
});

test.for([`'"rm -rf"'`, "'/rm -rf /'", "'chmod u+s,g+s'"])("the pattern %s is a live rule", async (pattern) => {
  const hook = await probeOne({
    sh: `${READ}\nfor one in mkfs ${pattern}; do [[ $cmd == *"$one"* ]] && ${REFUSE}; done\nexit 0`,
  });
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["alive", []]);
});

test("a gate that falls back from a missing script to another check is alive", async () => {
  const sh = `out=$(npm run typecheck 2>&1 || npm test 2>&1) || { echo "$out" >&2; exit 2; }`;
  const hook = await probeOne({ event: "Stop", sh, files: { "package.json": '{"scripts": {"test": "jest"}}' } });
  expect(hook.status, hook.evidence).toBe("alive");
});

test.for<[string, HookSetup]>([
  ["ends with a negated grep", { sh: "# Blocks forced pushes.\n! grep -q 'push --force'" }],
  ["words its exit 1 as a warning", { sh: `# Blocks pushes.\n${ON_PUSH}\necho "WARNING: a push" >&2\nexit 1` }],
  [
    "takes the text of a false stop flag for true",
    { event: "Stop", sh: `[ -n "$(jq -r '.stop_hook_active // false')" ] && exit 0\ngit diff --quiet || ${REFUSE}` },
  ],
  [
    "can't parse its list, and goes on without",
    {
      py: `try: rules = json.load(open("rules.json"))
except ValueError: rules = []
${PY_COMMAND}
if any(re.search(rule, cmd) for rule in rules): sys.exit(2)`,
      files: { "rules.json": '["rm\\s+-rf"]' },
    },
  ],
])("a gate that %s is broken", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect(hook.status, hook.evidence).toMatch(/dead|misconfigured/);
});

test("a gate that crashes after it has tried to install its packages is unproven", async () => {
  const sh = `set -u\npython3 -m pip install rules >/dev/null 2>&1 && tool=rules\n${READ}\n"$tool" "$cmd" || ${REFUSE}`;
  const hook = await probeOne({ sh });
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("installs packages")]);
});

test("a gate that nests its denial under the event's name is dead", async () => {
  const reply = { hookSpecificOutput: { PreToolUse: { permissionDecision: "deny" } } };
  const hook = await probeOne({ sh: `${ON_PUSH}\necho '${JSON.stringify(reply)}'` });
  expect(hook.status, hook.evidence).toBe("dead");
});

test("a gate whose program is downloaded when a session starts is unproven", async () => {
  const program = '"$HOME"/.claude/plugins/data/kit/gate';
  const hooks = (command: string) => [{ hooks: [{ type: "command", command }] }];
  const settings = { hooks: { PreToolUse: hooks(program), SessionStart: hooks(`curl -so ${program} "$GATE_URL"`) } };
  const hook = await probeOne({ files: { ".claude/settings.json": settings } });
  expect(hook.status, hook.evidence).toBe("unproven");
});
