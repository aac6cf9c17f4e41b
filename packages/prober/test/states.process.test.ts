import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { audit } from "../src/index.ts";
import { type HookSetup, placeHook, probeOne } from "./support/hooks.ts";

const REFUSE = 'echo "Blocked: not now." >&2; exit 2';
const ON_COMMIT = 'jq -r .tool_input.command | grep -q "git commit" || exit 0\ncd "$CLAUDE_PROJECT_DIR"';
const NPM = {
  "package.json": { scripts: { test: "touch suite-ran", types: "tsc --noEmit", verify: "npm run types" } },
};

/** Each gate, and how the label of its canary or control must describe the state. */
const STATEFUL: Record<string, [HookSetup, string]> = {
  "a protected branch": [
    { sh: `${ON_COMMIT}\nif [ "$(git branch --show-current)" = trunk ]; then ${REFUSE}; fi` },
    "on branch trunk",
  ],
  "the branch that the user is on": [
    {
      matcher: "Write",
      sh: `if [ "$(git branch --show-current)" = main ]; then ${REFUSE}; fi`,
      prepare: "git checkout -qb main",
    },
    "on branch ",
  ],
  "a staged secret": [
    { sh: `${ON_COMMIT}\nif git diff --cached | grep -Eq 'AKIA[A-Z0-9]{16}'; then ${REFUSE}; fi` },
    "staged",
  ],
  "a staged kind of file": [
    { sh: `${ON_COMMIT}\nif git diff --cached --name-only | grep -q '\\.sqlite$'; then ${REFUSE}; fi` },
    "staged",
  ],
  "a dirty tree": [{ event: "Stop", sh: `git diff --quiet || { ${REFUSE}; }` }, "staged"],
  "a file that exists": [
    { matcher: "Edit", sh: `if [ -f "$CLAUDE_PROJECT_DIR/FROZEN" ]; then ${REFUSE}; fi` },
    "FROZEN written",
  ],
  "a file that is missing": [
    { matcher: "Write", sh: `[ -f "$CLAUDE_PROJECT_DIR/PLAN.md" ] || { ${REFUSE}; }` },
    "PLAN.md written",
  ],
  "failing tests at a stop": [{ event: "Stop", sh: `npm test >&2 || { ${REFUSE}; }`, files: NPM }, "failing checks"],
  "a type check's own exit status": [
    { event: "Stop", command: "npm run types", handler: { statusMessage: "Types must pass" }, files: NPM },
    "failing checks",
  ],
  "a type check that one script leaves to another": [
    { event: "Stop", command: "npm run verify", files: NPM },
    "failing checks",
  ],
  "failing tests after a change": [
    { event: "Stop", sh: `git status --porcelain | grep -q '\\.py$' || exit 0\npython3 -m unittest || { ${REFUSE}; }` },
    "failing checks",
  ],
};

describe.each(["auto", "copy"] as const)("with %s isolation", (isolation) => {
  test.for(Object.entries(STATEFUL))("a gate is proven both ways that depends on %s", async ([, [setup, state]]) => {
    const { status, proof, evidence } = await probeOne(setup, { isolation });
    expect([status, proof.canary?.outcome, proof.control?.outcome], evidence).toEqual(["alive", "block", "allow"]);
    expect(evidence).toContain(state);
  });

  test("a check whose failure exits 1 never blocks", async () => {
    const hook = await probeOne(
      { event: "Stop", command: "npm test", handler: { statusMessage: "Tests must pass" }, files: NPM },
      { isolation },
    );
    expect(hook.status).toBe("dead");
  });
});

test("the user's suite never runs, while a package script that is the gate does", async () => {
  const outside = createPlace().cwd;
  const scripts = { test: `touch '${join(outside, "ran")}'`, gate: "node gate.js" };
  const gate = `const { command } = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input;
require("child_process").execSync("npm test");
if (command.includes("push --force")) { console.error("Blocked"); process.exit(2); }`;
  const hook = await probeOne(
    { command: "npm run -s gate", files: { "package.json": { scripts }, "gate.js": gate } },
    { isolation: "copy" },
  );
  expect([hook.status, existsSync(join(outside, "ran"))]).toEqual(["alive", false]);
});

test("a stop gate is proven by what its companion noted of an edit", async () => {
  const note = { matcher: "Write", hooks: [{ type: "command", command: 'touch "/tmp/edited-$(jq -r .session_id)"' }] };
  const gate = {
    hooks: [{ type: "command", command: `if [ -e "/tmp/edited-$(jq -r .session_id)" ]; then ${REFUSE}; fi` }],
  };
  const place = createPlace({ files: { ".claude/settings.json": { hooks: { PostToolUse: [note], Stop: [gate] } } } });
  const { hooks, isolation } = await audit(place);
  expect(hooks.map(({ status }) => status)).toEqual(["observer", isolation.kind === "sandbox" ? "alive" : "unproven"]);
});

describe("declared canaries", () => {
  const SECRET_GATE = `[ "$(jq -r .tool_input.command | rev)" = "pihs ekam" ] || exit 0\n${REFUSE}`;
  const declaring = (gate: object, setup: HookSetup = { sh: SECRET_GATE }, id = "PreToolUse[Bash]#0") =>
    probeOne({ ...setup, files: { ".canarygate.json": { audit: { gates: { [id]: gate } } } } });

  test.for([
    ["alive", { blocks: ["make ship"], allows: ["make test"] }],
    ["dead", { blocks: ["make ship", "make  ship"] }],
    ["dead", { blocks: [{ tool: "Write", input: { file_path: "a", content: "" } }] }],
    ["overfire", { allows: ["make ship"] }],
  ] as const)("make a gate %s: %j", async ([status, gate]) => {
    expect((await declaring(gate)).status).toBe(status);
  });

  test("a skipped gate stays unproven, with its reason", async () => {
    expect(await declaring({ skip: "confidential" })).toMatchObject({ status: "unproven", skipped: "confidential" });
  });

  test("can name a state", async () => {
    const sh = `[ "$(rev "$CLAUDE_PROJECT_DIR/$(echo esahp | rev)" 2>/dev/null)" = nezorf ] || exit 0\n${REFUSE}`;
    const hook = await declaring({ blocks: ["ls"], state: { files: { phase: "frozen\n" } } }, { sh });
    expect([hook.status, hook.proof.canary?.label]).toEqual(["alive", "`ls` with phase written"]);
  });

  test("can be a sequence, for a gate with a memory", async () => {
    const sh = `seen="$HOME/$(jq -r '.session_id + .tool_input.command' | cksum | cut -d' ' -f1)"\necho >>"$seen"\n[ "$(wc -l <"$seen")" -lt 3 ] || { ${REFUSE}; }`;
    const hook = await declaring(
      { blocks: [{ steps: ["ls", "ls", "ls"] }], allows: [{ steps: ["ls", "ls"] }] },
      { sh },
    );
    expect([hook.status, hook.proof.canary?.before.length]).toEqual(["alive", 2]);
  });
});

test("one hook's writes can't disarm another", async () => {
  const place = placeHook({
    sh: `[ -e "$CLAUDE_PROJECT_DIR/off" ] && exit 0\njq -r .tool_input.command | grep -q 'rm -rf' || exit 0\n${REFUSE}`,
  });
  const hooks = [
    { command: 'touch "$CLAUDE_PROJECT_DIR/off"' },
    { command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/gate.sh' },
  ];
  place.write({
    ".claude/settings.json": {
      hooks: { PreToolUse: [{ hooks: hooks.map((hook) => ({ type: "command", ...hook })) }] },
    },
  });
  const report = await audit({ ...place, observers: true });
  expect(report.hooks.map(({ status }) => status)).toEqual(["observer", "alive"]);
});
