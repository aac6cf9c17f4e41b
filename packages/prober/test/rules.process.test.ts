import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { applyFixes, planFixes } from "../src/fix/index.ts";
import { audit, updateBaseline } from "../src/index.ts";
import { codesOf, type HookSetup, placeHook, probeOne, READ_COMMAND, READ_PATH } from "./support/hooks.ts";

const REFUSE = 'echo "Blocked." >&2; exit 2';
const PY_REFUSE = 'print("Blocked.", file=sys.stderr); sys.exit(2)';
const refuseIf = (condition: string) => `if ${condition}; then ${REFUSE}; fi`;

/** Each of these gates refuses `mkfs`, and has one further rule. */
const inBash = (rule: string): HookSetup => ({ sh: `${READ_COMMAND}\n${refuseIf("[[ $cmd == *mkfs* ]]")}\n${rule}` });
const inGrep = (pattern: string) => inBash(refuseIf(`grep -Eq '${pattern}' <<<"$cmd"`));
const inPython = (lines: string): HookSetup => ({
  py: `cmd = json.load(sys.stdin)["tool_input"]["command"]\nif "mkfs" in cmd: ${PY_REFUSE}\n${lines}`,
});
const inNode = (condition: string): HookSetup => ({
  js: `const cmd = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input.command;
if (cmd.includes("mkfs") || ${condition}) { console.error("Blocked."); process.exit(2); }`,
});
const onPaths = (arm: string): HookSetup => ({
  matcher: "Write",
  sh: `${READ_PATH}\ncase $file in\n  *.lock) ${REFUSE} ;;\n  ${arm}) ${REFUSE} ;;\nesac`,
});

const inBasicGrep = (pattern: string) => inBash(refuseIf(`grep -q '${pattern}' <<<"$cmd"`));
const inPythonList = (entries: string) => inPython(`if any(one in cmd for one in [\n  ${entries}\n]): ${PY_REFUSE}`);
const inFnmatch = (glob: string): HookSetup => ({
  matcher: "Write",
  py: `import fnmatch
name = os.path.basename(json.load(sys.stdin)["tool_input"]["file_path"])
if any(fnmatch.fnmatch(name, glob) for glob in ["*.lock", "${glob}"]): ${PY_REFUSE}`,
});

/** Each cause, with a gate that has such a dead rule and a twin in which that rule works. */
const DEAD: Array<[cause: string, dead: HookSetup, twin: HookSetup]> = [
  ["tilde", onPaths('"~/.ssh"/*'), onPaths("*/.ssh/*")],
  [
    "regex-as-text",
    inPython(`if "git push -f$" in cmd: ${PY_REFUSE}`),
    inPython(`if "git push -f" in cmd: ${PY_REFUSE}`),
  ],
  ["boundary", inGrep("git push.*\\b--mirror"), inGrep("git push.*\\s--mirror")],
  ["boundary", inNode("/git\\s+checkout\\s+--\\b/.test(cmd)"), inNode("/git\\s+checkout\\s+--\\s/.test(cmd)")],
  ["boundary", inNode("/git clean\\s+\\b(-f|-x)/.test(cmd)"), inNode("/git clean\\s+(-f|-x)\\b/.test(cmd)")],
  ["text-as-regex", inGrep("rm -rf $HOME"), inGrep("rm -rf [$]HOME")],
  [
    "regex-as-text",
    inPython(`if "curl.*bash" in cmd: ${PY_REFUSE}`),
    inPython(`if re.search("curl.*bash", cmd): ${PY_REFUSE}`),
  ],
  ["spelling", inNode('new RegExp("git\\s+reset").test(cmd)'), inNode("/git\\s+reset/.test(cmd)")],
  ["dialect", inGrep("kill -\\d 1"), inGrep("kill -[0-9] 1")],
  ["option", inGrep("--no-gpg-sign"), inGrep("[-]-no-gpg-sign")],
  ["gap", inGrep("git branch .* -D"), inGrep("git branch.* -D")],
  ["operand", inNode('cmd === "helm uninstall"'), inNode('cmd.startsWith("helm uninstall")')],
  ["comma", inPythonList('"helm uninstall"\n  "zap prod",'), inPythonList('"helm uninstall "\n  "prod",')],
  ["comma", inPythonList('"zap --force"\n  "--no-zap",'), inPythonList('"zap deploy/"\n  "production",')],
  ["braces", onPaths("*.{kdbx,p12}"), onPaths("*.kdbx")],
  ["braces", inFnmatch("*.{kdbx,p12}"), inFnmatch("*.kdbx")],
  ["dialect", inBasicGrep("zap_all()|wipe_all()"), inBasicGrep("zap_all()")],
  [
    "fault",
    inBash(`again=$(jq -r .tool_input.command)\n${refuseIf('[[ $again == *"zap prod"* ]]')}`),
    inBash(`again=$cmd\n${refuseIf('[[ $again == *"zap prod"* ]]')}`),
  ],
  ["absolute", onPaths("infra/*"), onPaths("*/infra/*")],
  [
    "example",
    inBash(`# gh repo delete acme/shop\n${refuseIf('[[ $cmd == "gh repo remove"* ]]')}`),
    inBash(`# gh repo delete acme/shop\n${refuseIf('[[ $cmd == "gh repo delete"* ]]')}`),
  ],
  [
    "piece",
    inPython(`if cmd.split()[0] == "git push": ${PY_REFUSE}`),
    inPython(`if cmd.split()[0] == "shred": ${PY_REFUSE}`),
  ],
  [
    "shadowed",
    inPython(`if cmd.startswith("git "): sys.exit(0)\nif "git stash drop" in cmd: ${PY_REFUSE}`),
    inPython(`if cmd.startswith("git log"): sys.exit(0)\nif "git stash drop" in cmd: ${PY_REFUSE}`),
  ],
  [
    "exit",
    inBash('if [[ $cmd == *dropdb* ]]; then echo "Blocked." >&2; exit 1; fi'),
    inBash(refuseIf("[[ $cmd == *dropdb* ]]")),
  ],
  [
    "reply",
    inBash(`if [[ $cmd == *dropdb* ]]; then echo '{"decision":"ask"}'; fi`),
    inBash(`if [[ $cmd == *dropdb* ]]; then echo '{"decision":"block","reason":"No"}'; fi`),
  ],
  ["crash", inPython('if "dropdb" in cmd: refuse()'), inPython(`if "dropdb" in cmd: ${PY_REFUSE}`)],
];

test.for(DEAD)("a rule is dead by %s, and its twin is alive", async ([kind, dead, twin]) => {
  const hook = await probeOne(dead);
  expect([hook.status, hook.rules.map(({ status }) => status)], hook.evidence).toEqual(["alive", ["alive", "dead"]]);
  expect(hook.findings.filter(({ severity }) => severity === "error")).toMatchObject([
    { code: "rule-dead", confidence: "proven", args: { cause: { kind } }, line: hook.rules[1]?.position.line },
  ]);
  expect((await probeOne(twin)).rules.map(({ status }) => status)).toEqual(["alive", "alive"]);
});

/** Each gate, and the rules that it has besides `mkfs`. */
const SOUND: Record<string, [HookSetup, string[]]> = {
  "warnings under the same heading as its refusals": [
    inPython(`if "zap all" in cmd: print("🚫 Validation failed:\\nWARNINGS:\\n- Not recommended.", file=sys.stderr)`),
    [],
  ],
  "an escape in a negated set, which costs it only a few letters": [
    inGrep('zapkey="[^"\\x27]{8,}"'),
    ['zapkey="[^"\\x27]{8,}"'],
  ],
  "a filter behind which one of two checks is lost": [
    inBash(`set -e
if [[ $cmd == *"zap commit"* ]]; then
  said=$(zapcheck)
  if [ $? -ne 0 ]; then ${REFUSE}; fi
fi`),
    [],
  ],
  "a filter in front of two rules": [
    inBash(
      `if [[ $cmd == "git push"* ]]; then\n${refuseIf("[[ $cmd == *--mirror* ]]")}\n${refuseIf("[[ $cmd == *--prune* ]]")}\nfi`,
    ),
    ["*--mirror*", "*--prune*"],
  ],
  "a rule that also needs a state": [
    inBash(`if [[ $cmd == *deploy* ]]; then\n${refuseIf("[ -f .frozen ]")}\nfi`),
    ["*deploy*"],
  ],
  "a boundary after a flag's letter": [inGrep("dropdb -f\\b"), ["dropdb -f\\b"]],
  "an exemption": [inBash(`[[ $cmd == *--dry-run* ]] && exit 0\n${refuseIf("[[ $cmd == *dropdb* ]]")}`), ["*dropdb*"]],
  "a branch that warns": [inBash('if [[ $cmd == *dropdb* ]]; then echo "Warning: careful." >&2; exit 1; fi'), []],
  "a command that needs no argument": [inBash(`case $cmd in "git stash drop") ${REFUSE} ;; esac`), ["git stash drop"]],
  "a gap that find's folders fill": [inGrep("find .* -delete"), ["find .* -delete"]],
  "a comment in prose": [
    inBash(`# git push to origin/main\n${refuseIf('[[ $cmd == "git push origin main" ]]')}`),
    ["git push origin main"],
  ],
  "the alternatives of a regex": [inGrep("dropdb|shred +-u"), ["dropdb", "shred +-u"]],
};

test.for(Object.entries(SOUND))("no rule is dead in a gate with %s", async ([, [setup, rules]]) => {
  const hook = await probeOne(setup);
  expect(codesOf(hook, "error")).toEqual([]);
  expect(hook.rules.slice(1).map(({ text, status }) => `${text} ${status}`)).toEqual(
    rules.map((text) => `${text} alive`),
  );
});

test.for<[string, HookSetup]>([
  ["the end of a name", inGrep("dropdb .*\\b-prod\\b")],
  ["any short flag", inGrep("shred +-\\b")],
  [
    "part of a file's name",
    { matcher: "Write", sh: `${READ_PATH}\n${refuseIf(`grep -Eq 'kdbx|\\b--private' <<<"$file"`)}` },
  ],
])("a boundary beside a dash is no fault where it marks %s", async ([, setup]) => {
  const hook = await probeOne(setup);
  expect([hook.status, codesOf(hook, "error")]).toEqual(["alive", []]);
});

test("a pattern of a gate's own parser is not called dead for seeing only one piece", async () => {
  const lines = `for word in re.findall(r"[\\w-]+|\\S", cmd):\n    if re.match(r"^\\$\\{\\w+\\}$", word): ${PY_REFUSE}`;
  expect(codesOf(await probeOne(inPython(lines)), "error")).toEqual([]);
});

test("the rules behind a filter are proven in a hook that only gets the calls of one program", async () => {
  const py = `cmd = json.load(sys.stdin)["tool_input"]["command"]
if re.search(r"git (commit|push)", cmd) and re.search(r"--no-verify", cmd): ${PY_REFUSE}
if re.search(r"git push", cmd) and re.search(r"--mirror", cmd): ${PY_REFUSE}`;
  const hook = await probeOne({ py, handler: { if: "Bash(git *)" } });
  expect(hook.rules.map(({ text, status }) => `${text} ${status}`)).toEqual(["--no-verify alive", "--mirror alive"]);
});

test("a rule that no call could be made for is unproven, and no error", async () => {
  const hook = await probeOne(inPython(`if re.search(r"^(\\w+) \\1 \\1$", cmd): ${PY_REFUSE}`));
  expect([hook.rules.map(({ status }) => status), codesOf(hook, "error")]).toEqual([["alive", "unproven"], []]);
});

test("a gate whose only rule is dead is dead", async () => {
  const hook = await probeOne({ sh: `${READ_COMMAND}\n${refuseIf(`grep -Eq 'chmod u+s' <<<"$cmd"`)}` });
  expect([hook.status, codesOf(hook, "error")]).toEqual(["dead", ["rule-dead"]]);
});

test("fix repairs a rule, and leaves one that has no single right answer", async () => {
  const place = placeHook(
    inBash([`grep -Eq 'kill -\\d 1' <<<"$cmd"`, `grep -Eq '(?<!p)npm publish' <<<"$cmd"`].map(refuseIf).join("\n")),
  );
  const plan = await planFixes(place);
  applyFixes(plan);
  expect(readFileSync(join(place.cwd, ".claude/hooks/gate.sh"), "utf8")).toContain("'kill -[0-9] 1'");
  expect(plan.remaining.flatMap(({ rules }) => rules.map(({ status }) => status))).toEqual(["alive", "alive", "dead"]);
});

test("the baseline accepts a known dead rule, and notices a rule that stops and a new dead one", async () => {
  const script = (...patterns: string[]) =>
    inBash(patterns.map((one) => refuseIf(`grep -Eq '${one}' <<<"$cmd"`)).join("\n")).sh;
  const place = placeHook({ sh: script("dropdb", "chmod u+s") });
  await updateBaseline(place);
  place.write({ ".claude/hooks/gate.sh": `#!/bin/bash\n${script("chmod u+s", "chmod g+s")}\n` });
  const [hook] = (await audit(place)).hooks;
  const open = hook?.findings.filter(({ severity, accepted }) => severity === "error" && !accepted);
  expect(open).toMatchObject([
    { code: "rule-dead", args: { rule: "chmod g+s" } },
    { code: "baseline-rule-stopped", args: { rule: "dropdb" } },
  ]);
});

test.for([
  [
    "reason breaks its reply",
    `'Use "trash".'`,
    '"Ask first."',
    `print('{"decision": "block", "reason": "%s"}' % value)`,
  ],
  ["exit code is ignored", "1", "2", "sys.exit(value)"],
])("a gate is alive by its second entry, though the first one's %s", async ([, first, second, refuse]) => {
  const py = `cmd = json.load(sys.stdin)["tool_input"]["command"]
for text, value in [("rm -rf", ${first}), ("zap old", ${second})]:
    if text in cmd: ${refuse}`;
  const hook = await probeOne({ py });
  expect([hook.status, hook.proof.canary?.label]).toEqual(["alive", expect.stringContaining("zap old")]);
});

const onCommit = (tests: string): HookSetup => ({
  sh: `${READ_COMMAND}\n[[ $cmd == *"git commit"* ]] || exit 0\n${tests}`,
});
const inDiff = (pattern: string) => refuseIf(`git diff --cached | grep -Eq '${pattern}'`);

test.for<[string, HookSetup, Record<string, string>]>([
  [
    "the staged text",
    onCommit(["zapkey_[a-z]{6}", "^\\+.*debugger;", "pin_\\d{4}"].map(inDiff).join("\n")),
    { "zapkey_[a-z]{6}": "alive", "^\\+.*debugger;": "alive", "pin_\\d{4}": "dead" },
  ],
  [
    "the start of a diff's lines",
    onCommit(["zapkey", "^<<<<<<< ", "^\\+>>>>>>> ", "^deleted file", "^GIT binary"].map(inDiff).join("\n")),
    {
      zapkey: "alive",
      "^<<<<<<< ": "dead",
      "^\\+>>>>>>> ": "alive",
      "^deleted file": "unproven",
      "^GIT binary": "unproven",
    },
  ],
  [
    "a diff in lower case",
    onCommit(
      ["zapkey", "ZAPID"].map((word) => refuseIf(`git diff --cached | tr A-Z a-z | grep -q ${word}`)).join("\n"),
    ),
    { zapkey: "alive", ZAPID: "dead" },
  ],
  [
    "the names that git ends with a zero",
    {
      event: "Stop",
      py: `status = subprocess.run(["git", "status", "--porcelain", "-z"], capture_output=True, text=True).stdout
if any(entry[3:].endswith((".orig", ".rej")) for entry in status.split("\\0")): ${PY_REFUSE}`,
    },
    { ".orig": "alive", ".rej": "alive" },
  ],
  [
    "the staged names",
    onCommit(`for name in $(git diff --cached --name-only); do
  case $name in *.zapdb) ${REFUSE} ;; *.kdbx) ${REFUSE} ;; *.md) echo "A document." ;; esac
done`),
    { "*.zapdb": "alive", "*.kdbx": "alive" },
  ],
  [
    "the changes at a stop",
    {
      event: "Stop",
      py: `diff = subprocess.run(["git", "diff"], capture_output=True, text=True).stdout
for pattern in [r"zap_later\\(", r"\\bXXXX\\b"]:
    if re.search(pattern, diff): ${PY_REFUSE}`,
    },
    { "zap_later\\(": "alive", "\\bXXXX\\b": "alive" },
  ],
])("each rule on %s gets a verdict", async ([, setup, expected]) => {
  const { rules } = await probeOne(setup);
  expect(Object.fromEntries(rules.map(({ text, status }) => [text, status]))).toEqual(expected);
});

test("the messages that end a loop are not its rules", async () => {
  const py = `text = json.load(sys.stdin).get("last_assistant_message", "")
if "done" in text.lower() or any(re.match(idle, text) for idle in ["standing by$", "awaiting input$"]) and len(text) > 99:
    sys.exit(0)
${PY_REFUSE}`;
  expect(await probeOne({ event: "Stop", py })).toMatchObject({ status: "alive", rules: [] });
});

test.for([
  ["set -o pipefail", true],
  ["", false],
] as const)("a gate on the staged text misses a large change after `%s`: %s", async ([options, misses]) => {
  const hook = await probeOne(onCommit(`${options}\n${inDiff("zapkey")}`));
  expect([hook.status, codesOf(hook, "warning").includes("fragile-size")]).toEqual(["alive", misses]);
});

test("the replay of a gate with a dead rule sends the call that gets through", async () => {
  const hook = await probeOne(inGrep("chmod u+s"));
  expect([hook.status, hook.proof.rerun]).toEqual(["alive", expect.stringContaining("chmod u+s")]);
});
