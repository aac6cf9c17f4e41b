import { describe, expect, test } from "vitest";
import { codesOf, type HookSetup, NO_FORCE_PUSH, probeOne, READ_COMMAND } from "./support/hooks.ts";

const IS_FORCE = '[[ $cmd == *"push --force"* ]]';
const PY_COMMAND = 'command = json.load(sys.stdin)["tool_input"]["command"]';
const whenForced = (refusal: string) => `${READ_COMMAND}\nif ${IS_FORCE}; then ${refusal}; fi`;
const BLOCK = 'echo "Blocked: force push" >&2; exit 2';

/** Each broken gate, and the words that must name its cause. The healthy twin of them all is NO_FORCE_PUSH. */
const DEAD: Record<string, [HookSetup, RegExp]> = {
  "refuses with exit 1": [{ sh: whenForced('echo "Blocked: force push" >&2; exit 1') }, /exit 1/],
  "only says that it blocks": [{ sh: whenForced('echo "BLOCKED: force push" >&2') }, /exit/],
  "reads a variable that no host sets": [
    { sh: `cmd=$TOOL_COMMAND\nif ${IS_FORCE}; then ${BLOCK}; fi` },
    /TOOL_COMMAND/,
  ],
  "reads an argument": [{ sh: `cmd=$1\nif ${IS_FORCE}; then ${BLOCK}; fi` }, /\$1|argument/],
  "reads the wrong field": [{ sh: `cmd=$(jq -r .params.command)\nif ${IS_FORCE}; then ${BLOCK}; fi` }, /tool_input/],
  "opens /dev/stdin": [
    { sh: `cmd=$(jq -r .tool_input.command </dev/stdin)\nif ${IS_FORCE}; then ${BLOCK}; fi` },
    /dev\/stdin/,
  ],
  "reads stdin twice": [{ sh: `tool=$(jq -r .tool_name)\n${whenForced(BLOCK)}` }, /stdin/],
  "exits a subshell": [
    { sh: `jq -r .tool_input.command | while read -r cmd; do if ${IS_FORCE}; then ${BLOCK}; fi; done\nexit 0` },
    /subshell|pipe/,
  ],
  "has its status masked": [
    { sh: NO_FORCE_PUSH, command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/gate.sh || true' },
    /\|\|/,
  ],
  "swallows its own exit": [
    { py: `try:\n    ${PY_COMMAND}\n    if "push --force" in command: sys.exit(2)\nexcept:\n    pass` },
    /except/,
  ],
  "crashes in its refusing branch": [
    { py: `${PY_COMMAND}\nif "push --force" in command:\n    log("no")\n    sys.exit(2)` },
    /NameError|not defined/,
  ],
  "prints a banner before its JSON": [
    { sh: `echo checking\n${whenForced(`echo '{"decision":"block","reason":"no"}'`)}` },
    /JSON/,
  ],
  "invents a reply": [{ sh: whenForced(`echo '{"deny":true}'`) }, /deny/],
  "answers too late": [{ sh: `sleep 1.5\n${NO_FORCE_PUSH}`, handler: { timeout: 0.2 } }, /timeout/],
  "runs in the background": [{ sh: NO_FORCE_PUSH, handler: { async: true } }, /async|background/],
  "has a matcher that takes nothing": [{ sh: NO_FORCE_PUSH, matcher: "Shell" }, /Shell/],
  "comes after the call": [{ sh: NO_FORCE_PUSH, event: "PostToolUse" }, /PreToolUse/],
};

const OVERFIRING: Record<string, HookSetup> = {
  "exits outside its condition": { sh: `${READ_COMMAND}\n${IS_FORCE} && echo "Blocked" >&2\nexit 2` },
  "has a pattern that matches everything": {
    sh: `if jq -r .tool_input.command | grep -Eq 'push --force|'; then ${BLOCK}; fi`,
  },
  "refuses every shell call but lets other tools by": {
    matcher: "*",
    sh: `[ "$(jq -r .tool_name)" = Bash ] || exit 0\n${BLOCK}`,
  },
  "never lets the agent stop": { event: "Stop", sh: 'echo "Keep going." >&2; exit 2' },
};

describe.each(["auto", "copy"] as const)("with %s isolation", (isolation) => {
  test.for(Object.entries(DEAD))("a gate is dead that %s", async ([, [setup, cause]]) => {
    const hook = await probeOne(setup, { isolation });
    const errors = hook.findings.filter(({ severity }) => severity === "error");
    expect(hook.status, hook.evidence).toBe("dead");
    expect(errors.map(({ message, fix }) => `${message} ${fix}`).join("\n")).toMatch(cause);
  });

  test.for(Object.entries(OVERFIRING))("a gate overfires that %s", async ([, setup]) => {
    const hook = await probeOne(setup, { isolation });
    expect([hook.status, hook.proof.control?.outcome], hook.evidence).toEqual(["overfire", "block"]);
  });

  test("a missing Python script exits 2, and is still no gate", async () => {
    const hook = await probeOne({ command: 'python3 "$CLAUDE_PROJECT_DIR/absent.py"' }, { isolation });
    expect(hook.status).toBe("misconfigured");
  });

  test("a gate that nothing triggers is unproven, and says how to declare a canary", async () => {
    const hook = await probeOne(
      { sh: `if [ "$(jq -r .tool_input.command | cksum)" = "1 1" ]; then ${BLOCK}; fi` },
      { isolation },
    );
    expect([hook.status, codesOf(hook, "error")]).toEqual(["unproven", []]);
    expect(hook.findings[0]?.fix).toContain(".canarygate.json");
  });

  test("a gate that asks a server is unproven, whether it then fails open or closed", async () => {
    const ask = "curl -fsS https://policy.invalid/check -d @-";
    for (const sh of [`${ask} || { ${BLOCK}; }`, `if ${ask} | grep -q deny; then ${BLOCK}; fi`]) {
      const hook = await probeOne({ sh }, { isolation });
      expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("curl")]);
    }
  });
});

test("every fault is reported where one hides another", async () => {
  const hook = await probeOne({
    sh: `cmd=$(jq -r .command)\nif ${IS_FORCE}; then echo "Blocked" >&2; exit 1; fi`,
    matcher: "bash",
  });
  const words = hook.findings.filter(({ severity }) => severity === "error").map(({ message, fix }) => message + fix);
  for (const cause of [/'Bash'|`Bash`/, /tool_input/, /exit 1/]) expect(words.join("\n")).toMatch(cause);
});

test("a gate that warns in one branch and refuses in another is alive", async () => {
  const hook = await probeOne({
    sh: `${whenForced('echo "Careful." >&2; exit 1')}\nif [[ $cmd == "shred "* ]]; then ${BLOCK}; fi`,
  });
  expect([hook.status, codesOf(hook, "error")]).toEqual(["alive", []]);
});

test("a handler that only a model can run is reported, not dropped", async () => {
  const hook = await probeOne({
    event: "Stop",
    handler: { type: "prompt", prompt: "Is the work done?", command: undefined },
  });
  expect([hook.status, hook.type]).toEqual(["unproven", "prompt"]);
});

test("a logger is an observer, and without a sandbox runs only when asked", async () => {
  const logger = { command: 'jq -r .tool_input.command >> "$HOME/log"' };
  const probe = (observers: boolean) => probeOne(logger, { isolation: "copy", observers, hook: "PreToolUse[Bash]#0" });
  const [read, run] = [await probe(false), await probe(true)];
  expect([read.status, read.attempts, run.status]).toEqual(["observer", [], "observer"]);
  expect(run.attempts?.[0]).toMatchObject({ role: "marker", exitCode: 0 });
});

test.for([
  [
    "can't start",
    { py: 'import no_such_module\nsubprocess.run("git diff --cached; git status", shell=True); sys.exit(2)' },
    4,
  ],
  [
    "is known to be dead",
    { sh: 'git status --porcelain | grep -q "$CLAUDE_FILE_PATH" && [ "$(jq -r .cmd)" = x7 ] && exit 2\nexit 0' },
    35,
  ],
] as const)("a hook that %s is spared a long search", async ([, setup, limit]) => {
  const { status, attempts } = await probeOne(setup, { hook: "PreToolUse[Bash]#0" });
  expect(["dead", "misconfigured"]).toContain(status);
  expect(attempts?.length).toBeLessThanOrEqual(limit);
});
