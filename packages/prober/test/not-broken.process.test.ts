import { expect, test } from "vitest";
import { codesOf, type HookSetup, probeOne } from "./support/hooks.ts";
import { ON_PUSH, READ, REFUSE } from "./support/snippets.ts";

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
  [
    "speaks of blocked work as context",
    { event: "UserPromptSubmit", sh: `grep -q ticket && echo "When a ticket is blocked, move it back."\nexit 0` },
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

test.for([`'"rm -rf"'`, "'/rm -rf /'", "'chmod u+s,g+s'"])("the pattern %s is no dead rule", async (pattern) => {
  const hook = await probeOne({
    sh: `${READ}\nfor one in mkfs ${pattern}; do [[ $cmd == *"$one"* ]] && ${REFUSE}; done\nexit 0`,
  });
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["alive", []]);
});

test("a hook whose optional script is missing says so", async () => {
  const hook = await probeOne({ command: "if [ -f tools/gate.sh ]; then bash tools/gate.sh; fi" });
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("tools/gate.sh does not exist")]);
});

test("a gate that crashes after it has tried to install its packages is unproven", async () => {
  const sh = `set -u\npython3 -m pip install rules >/dev/null 2>&1 && tool=rules\n${READ}\n"$tool" "$cmd" || ${REFUSE}`;
  const hook = await probeOne({ sh });
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("installs packages")]);
});

test("a gate whose program is downloaded when a session starts is unproven", async () => {
  const program = '"$HOME"/.claude/plugins/data/kit/gate';
  const hooks = (command: string) => [{ hooks: [{ type: "command", command }] }];
  const settings = { hooks: { PreToolUse: hooks(program), SessionStart: hooks(`curl -so ${program} "$GATE_URL"`) } };
  const hook = await probeOne({ files: { ".claude/settings.json": settings } });
  expect(hook.status, hook.evidence).toBe("unproven");
});

test("a logger in the background that happens to exit 2 has objected to nothing", async () => {
  const hook = await probeOne({
    sh: "set -e\nsed -n 1p missing.md 2>/dev/null\ndate >>/tmp/log",
    handler: { async: true },
  });
  expect([hook.status, hook.proof.canary], hook.evidence).toEqual(["observer", undefined]);
  expect(hook.evidence).toContain("not meant to block");
});
