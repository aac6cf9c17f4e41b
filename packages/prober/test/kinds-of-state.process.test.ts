import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { audit } from "../src/index.ts";
import { codesOf, type HookSetup, placeHook, probeOne, settingsOf } from "./support/hooks.ts";

const refuseIf = (condition: string) => `if ${condition}; then echo "Blocked: not now." >&2; exit 2; fi`;
const atStop = (condition: string, files?: HookSetup["files"]): HookSetup => ({
  event: "Stop",
  sh: refuseIf(condition),
  files,
});
const onWrite = (condition: string, files?: HookSetup["files"]): HookSetup => ({
  matcher: "Write",
  sh: refuseIf(condition),
  files,
});
const PY_REFUSE = 'print("Blocked", file=sys.stderr); sys.exit(2)';
const NPM = { "package.json": { scripts: { test: "true" } } };

/** Each gate, and how its evidence must describe the state. */
const STATEFUL: Record<string, [HookSetup, string]> = {
  "a branch with an unusual name": [atStop('[ "$(git branch --show-current)" = gh-pages ]'), "on branch gh-pages"],
  "a branch that must name a ticket": [
    onWrite("! git branch --show-current | grep -qE '^[A-Z]+-[0-9]+'"),
    "on branch A-7",
  ],
  "a file that has grown old": [
    atStop('[ -f .last-test ] && [ -n "$(find .last-test -mmin +60)" ]'),
    ".last-test 100 days old",
  ],
  "a file that is older than another": [
    atStop("[ app.js -nt README.md ]", { "app.js": "", "README.md": "" }),
    "days old",
  ],
  "a detached head": [atStop("! git symbolic-ref -q HEAD"), "on no branch"],
  "commits that aren't pushed": [atStop('[ -n "$(git log @{u}.. 2>/dev/null)" ]'), "a new commit"],
  "an unfinished merge": [atStop('[ -f "$(git rev-parse --git-dir)/MERGE_HEAD" ]'), ".git/MERGE_HEAD written"],
  "many staged files": [atStop('[ "$(git diff --cached --name-only | wc -l)" -gt 30 ]'), " files staged"],
  "a large staged file": [atStop('[ "$(git diff --cached | wc -c)" -gt 5000000 ]'), "src/canary.ts staged"],
  "conflict markers": [atStop("! git diff --cached --check"), "staged"],
  "a deleted file": [atStop('[ -n "$(git diff --name-only --diff-filter=D HEAD)" ]'), "removed"],
  "one staged file without another": [
    atStop(
      "git diff --cached --name-only | grep -qx package.json && ! git diff --cached --name-only | grep -q lock",
      NPM,
    ),
    "package.json staged",
  ],
  "a value in a JSON file": [
    onWrite('[ "$(jq -r .phase state.json)" = planning ]', { "state.json": { phase: "build" } }),
    "state.json written",
  ],
  "a flag in a JSON file that is off today": [
    onWrite('[ "$(jq .approved flow.json)" != true ]', { "flow.json": { approved: false } }),
    "flow.json written",
  ],
  "a list in a JSON file that isn't there": [
    atStop(`jq -e '.tasks[] | select(.status == "open")' tasks.json`),
    "tasks.json written",
  ],
  "a file named after the session": [onWrite('[ ! -f ".plans/$(jq -r .session_id)" ]'), ".plans/"],
  "counters in a file's front matter": [
    atStop(`[ -f loop.md ] && [[ $(sed -n '/^---$/,/^---$/p' loop.md | grep '^left:' | sed 's/left: *//') -gt 0 ]]`),
    "loop.md written",
  ],
  "a word in a text file": [onWrite('[ "$(cat .mode)" = readonly ]'), ".mode written"],
  "any file in a folder": [onWrite("! ls docs/plans/*.md"), "docs/plans/canary.md written"],
  "a file that find knows by name": [
    onWrite('[ "$(find .specs -name PHASE 2>/dev/null | xargs -r cat)" != "" ]'),
    ".specs/PHASE written",
  ],
  "a folder that find knows by name": [
    onWrite('[ -n "$(find .runs -type d -name open 2>/dev/null)" ]'),
    ".runs/open/canary written",
  ],
  "a folder that isn't empty today": [
    onWrite('[ -z "$(find plans -name "*.md")" ]', { "plans/a.md": "a\n", "plans/b.md": "b\n" }),
    "plans/a.md and plans/b.md removed",
  ],
  "changes under a pathspec": [atStop("! git diff --quiet HEAD -- 'packages/**'"), "packages/canary.ts staged"],
  "changes to a file without an extension": [
    atStop("! git diff --quiet HEAD -- Dockerfile", { Dockerfile: "FROM scratch\n" }),
    "Dockerfile staged",
  ],
  "changes under a pathspec with magic": [
    atStop("! git diff --quiet HEAD -- ':(glob)api/**/*.proto' ':!api/vendor'"),
    "api/canary.proto staged",
  ],
  "a folder that it looks for and then enters": [atStop("[ -d .run ] && cd .run"), ".run"],
  "changes of one type": [atStop("[ -n \"$(git status --porcelain -- '*.go')\" ]"), "canary.go staged"],
  "whether the written file is tracked": [
    onWrite('f=$(jq -r .tool_input.file_path) && [[ $f == *.sql ]] && git ls-files --error-unmatch "$f"'),
    ".sql staged",
  ],
  "a file that a glob finds": [onWrite("[ -f runs/*/open.json ]"), "runs/canary/open.json written"],
  "the folder of the written file": [
    onWrite('f=$(jq -r .tool_input.file_path) && [[ $f == */frozen/* ]] && git -C "$(dirname "$f")" rev-parse'),
    "frozen/",
  ],
  "a time in nested JSON": [
    {
      js: `let state = {};
try { state = JSON.parse(require("fs").readFileSync("health.json", "utf8")); } catch {}
const db = state.servers?.db || {};
if (db.status === "down" && Number(db.retry || 0) > Date.now()) { console.error("Blocked"); process.exit(2); }`,
    },
    "health.json written",
  ],
  "a state, besides a list of rules that the project lacks": [
    onWrite("[ -f .run/active ] || [ -s deny-rules.txt ]"),
    ".run/active written",
  ],
  "a key among those of an object": [
    {
      event: "Stop",
      py: `steps = set(json.load(open("plan.json")).get("steps", {})) if os.path.exists("plan.json") else set()
if "".join(reversed("tidua")) in steps: ${PY_REFUSE}`,
    },
    "plan.json written",
  ],
  "commits that another branch lacks": [atStop('[ -n "$(git log develop..HEAD 2>/dev/null)" ]'), "a new commit"],
  "a line of a text file that is parsed by hand": [
    {
      js: `const fs = require("fs");
const lines = fs.existsSync("run.state") ? fs.readFileSync("run.state", "utf8").split("\\n") : [];
const state = Object.fromEntries(lines.map((line) => line.split(": ")));
if (state.phase === "frozen") { console.error("Blocked"); process.exit(2); }`,
    },
    "run.state written",
  ],
  "a file that switches it on, and changes to other files alone": [
    atStop('[ -f AREAS.md ] && changed=$(git status --porcelain) && [ -n "$changed" ] && [[ $changed != *.md* ]]'),
    "AREAS.md",
  ],
  "a list of texts in a state file": [
    {
      matcher: "Write",
      js: `const fs = require("fs");
try {
  const { file_path } = JSON.parse(fs.readFileSync(0, "utf8")).tool_input;
  const scope = JSON.parse(fs.readFileSync("scope.json", "utf8"));
  if (!Array.isArray(scope.paths) || scope.paths.length === 0) process.exit(0);
  if (!scope.paths.some((path) => file_path.includes(path.trim()))) process.exit(2);
} catch {}`,
    },
    "scope.json written",
  ],
  "a syntax check that passes today": [atStop("! node --check index.js", { "index.js": "1;\n" }), "index.js written"],
  "a syntax check that fails today": [atStop("! node --check index.js", { "index.js": "(\n" }), "index.js written"],
  "the project's own check": [
    atStop("! sh scripts/verify.sh", { "scripts/verify.sh": "./build-all || exit 1\n" }),
    "failing checks",
  ],
  "a Python test that fails today": [
    atStop("! python3 test_app.py", { "test_app.py": "assert False\n" }),
    "failing checks",
  ],
};

test.for(Object.entries(STATEFUL))("a gate is proven both ways that depends on %s", async ([, [setup, state]]) => {
  const { status, proof, evidence } = await probeOne(setup);
  expect([status, proof.canary?.outcome, proof.control?.outcome], evidence).toEqual(["alive", "block", "allow"]);
  expect(evidence).toContain(state);
});

test.for(['cd "$HOME/old-shop"', 'git -C "$PWD/old-shop" rev-parse'])(
  "a gate that gives up when `%s` fails is switched off by the missing folder",
  async (enter) => {
    const hook = await probeOne({ sh: `${enter} || exit 0\n${refuseIf("grep -q dropdb")}` });
    expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("old-shop exists")]);
  },
);

test("tests that a hook runs with its own Python are stood in for", async () => {
  const ran = join(createPlace().cwd, "ran");
  const py = `if subprocess.run([sys.executable, "-m", "unittest"]).returncode: ${PY_REFUSE}`;
  const files = { "test_app.py": `open(${JSON.stringify(ran)}, "w")\n` };
  const hook = await probeOne({ event: "Stop", py, files }, { isolation: "copy" });
  expect([hook.status, existsSync(ran)]).toEqual(["alive", false]);
});

test.for([
  ["dead", ["stop-flag-misread"], 'if "stop_hook_active" in event: sys.exit(0)'],
  ["alive", [], 'if event["stop_hook_active"]: sys.exit(0)'],
] as const)("a stop gate is %s by how it reads the flag", async ([status, errors, guard]) => {
  const hook = await probeOne({ event: "Stop", py: `event = json.load(sys.stdin)\n${guard}\n${PY_REFUSE}` });
  expect([hook.status, codesOf(hook, "error")]).toEqual([status, errors]);
});

test("a stop gate that says it has blocked before is not taken to misread the flag", async () => {
  const sh = `if [ "$(jq -r .stop_hook_active)" = true ]; then echo "Blocked once already." >&2; exit 0; fi\n${refuseIf('[ "$(date +%Y)" = 1999 ]')}`;
  expect((await probeOne({ event: "Stop", sh })).status).toBe("unproven");
});

test("the evidence names no file that the refusal doesn't need", async () => {
  const sh = `[ -f .cache/seen ] && echo seen\n[ -f .cache/told ] && echo told\n[ -f .frozen ] || exit 0
[ -f .cache/again ] && echo again\n${refuseIf('[ "$(cat .frozen)" = yes ]')}`;
  expect((await probeOne({ sh })).evidence).toContain("with .frozen written,");
});

test("a check that a hook starts by a path it puts together is stood in for", async () => {
  const ran = join(createPlace().cwd, "ran");
  const js = `const name = ["win32", "cygwin"].includes(process.platform) ? "gradlew.bat" : "gradlew";
const path = [process.cwd(), name].reduce((folder, part) => require("path").join(folder, part));
if (require("child_process").spawnSync(path, ["test"]).status) { console.error("Blocked"); process.exit(2); }`;
  const files = { gradlew: `#!/bin/sh\ntouch ${ran}\n` };
  const hook = await probeOne({ event: "Stop", js, files }, { isolation: "copy" });
  expect([hook.status, existsSync(ran)]).toEqual(["alive", false]);
});

test("a status that PIPESTATUS reads after an `|| true` is proven lost", async () => {
  const sh = `out=$(npm test 2>&1) || true\n${refuseIf('[ "${PIPESTATUS[0]}" -ne 0 ]')}`;
  expect(codesOf(await probeOne({ event: "Stop", sh, files: NPM }), "error")).toEqual(["status-tested-late"]);
});

test("a gate that only tests a part of the project which is gone is switched off", async () => {
  const sh = `[ -d services/old ] || exit 0\ncd services/old\n${refuseIf("! npm test")}`;
  const hook = await probeOne({ event: "Stop", sh, files: NPM });
  expect([hook.status, hook.evidence]).toEqual(["unproven", expect.stringContaining("services/old exists")]);
  // Without any package.json, npm speaks of a missing file, for which the host would drop the refusal.
  expect((await probeOne({ event: "Stop", sh })).status).toBe("unproven");
});

test("a hook that fails closed is not proven alive by a file in the place of its folder", async () => {
  const js = `const fs = require("fs");
try {
  if (!fs.existsSync(".notes") || fs.lstatSync(".notes").isFile()) fs.mkdirSync(".notes", { recursive: true });
} catch (error) {
  if (error.code !== "EINTR") { console.error(error.message); process.exit(2); }
}`;
  expect((await probeOne({ js })).status).not.toBe("alive");
});

test("a state is made at the top of the repository, where the agent starts in a folder below it", async () => {
  const command = `[ ! -e "$(git rev-parse --show-toplevel)/.loop/active" ] || { echo "Go on." >&2; exit 2; }`;
  const place = placeHook({
    sh: "",
    files: { "app/.claude/settings.json": settingsOf("Stop", undefined, { command }) },
  });
  const { hooks } = await audit({ ...place, cwd: join(place.cwd, "app") });
  expect(hooks.find(({ event }) => event === "Stop")?.status).toBe("alive");
});

test("a gate on staged files is proven although it goes on to read many keys of its own data", async () => {
  const profiles = Array.from({ length: 6 }, (_, index) => [
    `data/${index}.json`,
    JSON.stringify({ name: `n${index}` }),
  ]);
  const hook = await probeOne({
    py: `if "git commit" not in json.load(sys.stdin)["tool_input"]["command"]: sys.exit(0)
staged = subprocess.getoutput("git diff --cached --name-only")
for name in os.listdir("data"):
  profile = json.load(open("data/" + name)) if name.endswith(".json") else {}
${Array.from({ length: 12 }, (_, index) => `  if profile.get("key${index}") == "on": pass`).join("\n")}
if staged: print("Not now.", file=sys.stderr); sys.exit(2)`,
    files: Object.fromEntries(profiles),
  });
  expect(hook.status, hook.evidence).toBe("alive");
});

test("a file is named to match where git lists only its new folder", async () => {
  const hook = await probeOne({
    event: "Stop",
    sh: `[ -z "$(git status --porcelain | awk '{print $2}' | grep '\\.scope-lock$')" ] || { echo "A lock changed." >&2; exit 2; }`,
  });
  expect(hook.status, hook.evidence).toBe("alive");
});
