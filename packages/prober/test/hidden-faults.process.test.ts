import { expect, test } from "vitest";
import { codesOf, type HookSetup, probeOne } from "./support/hooks.ts";
import { ON_PUSH, PY_COMMAND, READ, REFUSE } from "./support/snippets.ts";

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

test.for<[string, HookSetup]>([
  [
    "says that it blocked a prompt",
    { event: "UserPromptSubmit", sh: `grep -q AKIA && echo "Prompt blocked: a key."\nexit 0` },
  ],
  ["lists exit 1 as its block", { sh: `# 0 - advisory\n# 1 - blocked\n${ON_PUSH}\necho "Ask first." >&2\nexit 1` }],
  [
    "exits 1 when a package script with a name of its own fails",
    {
      event: "Stop",
      sh: "npm run precommit || exit 1",
      files: { "package.json": '{"scripts": {"precommit": "eslint ."}}' },
    },
  ],
  ["ends with a negated grep", { sh: "# Blocks forced pushes.\n! grep -q 'push --force'" }],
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

test("a gate that nests its denial under the event's name is dead", async () => {
  const reply = { hookSpecificOutput: { PreToolUse: { permissionDecision: "deny" } } };
  const hook = await probeOne({ sh: `${ON_PUSH}\necho '${JSON.stringify(reply)}'` });
  expect(hook.status, hook.evidence).toBe("dead");
});

test("a gate whose shell is missing is misconfigured, whatever state its script asks for", async () => {
  const command = `bash -c '/opt/nowhere/zsh -lc "bash $(pwd)/.claude/hooks/gate.sh"'`;
  const hook = await probeOne({ event: "Stop", command, sh: `git diff --quiet || ${REFUSE}` });
  expect(hook.status, hook.evidence).toBe("misconfigured");
});

test("a name that the host never sends is proven behind a state and a module that only a trace shows", async () => {
  const hook = await probeOne({
    matcher: "Task",
    js: `if (require("fs").existsSync(".flow/active")) require("./handlers/" + process.env.PATH.slice(0, 0).concat("task").toLowerCase());`,
    files: {
      ".claude/hooks/handlers/task.js": `const event = JSON.parse(require("fs").readFileSync(0, "utf8"));
if ([event.tool_name].some((name) => name === "Task")) { console.error("Not now."); process.exit(2); }`,
    },
  });
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["dead", ["name-never-matches"]]);
});

const behindSwitch = (refusal: string, otherwise = "pass") => ({
  py: `${PY_COMMAND}\nif "dropdb" in cmd[::-1][::-1]:\n  if os.environ.get("STRICT"): ${refusal}\n  else: ${otherwise}`,
});
const IGNORED = 'print(json.dumps({"decision": "deny", "reason": "No."}))';

test("a gate is dead if its refusal would be ignored even with the variable that it waits for", async () => {
  const hook = await probeOne(behindSwitch(IGNORED));
  expect(hook.status, hook.evidence).toBe("dead");
});

test("a variable that only picks a faulty refusal leaves the gate alive", async () => {
  const hook = await probeOne(behindSwitch(IGNORED, 'print(json.dumps({"decision": "block", "reason": "No."}))'));
  expect(hook.status, hook.evidence).toBe("alive");
});

test("a refusal after a missing checker proves nothing, whatever else runs beside it", async () => {
  const hook = await probeOne({
    sh: `${ON_PUSH}\ncanarygate-scan --staged 2>/dev/null || { echo "[$(date +%T)] Secrets." >&2; exit 2; }`,
  });
  expect(hook.status, hook.evidence).toBe("unproven");
});

test("sed's long options are read as its short ones", async () => {
  const hook = await probeOne({
    sh: `${READ}\n[ -z "$(sed --quiet --regexp-extended --expression='/zapctl (wipe|purge)/p' <<<"$cmd")" ] || ${REFUSE}`,
  });
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["alive", []]);
});

test("a stop gate that complains in `message` beside `continue: false` is dead", async () => {
  const hook = await probeOne({
    event: "Stop",
    sh: `[ ! -f .loop ] || echo '{"continue": false, "message": "Go on."}'`,
  });
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["dead", ["reply-only-ends-turn"]]);
});
