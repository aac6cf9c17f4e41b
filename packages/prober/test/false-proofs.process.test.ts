import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { audit } from "../src/index.ts";
import { codesOf, type HookSetup, probeOne, READ_COMMAND, settingsOf } from "./support/hooks.ts";

/** A broken gate may still refuse a call or a state that never occurs. Each here has a twin that works. */

const REFUSE = '{ echo "Not now." >&2; exit 2; }';
const PY_INPUT = 'given = json.load(sys.stdin)["tool_input"]';
const inCommand = (list: string): HookSetup => ({
  py: `${PY_INPUT}\nif any(one in given["command"] for one in ${list}): sys.exit(2)`,
});
const byRegex = (regex: string, field = "command"): HookSetup => ({
  matcher: field === "command" ? "Bash" : "Write",
  py: `import re\n${PY_INPUT}\nif re.search(r"${regex}", given["${field}"]): sys.exit(2)`,
});
const fromJq = (flag: string): HookSetup => ({
  sh: `${READ_COMMAND}\nwhile read -r one; do [[ $cmd != *"$one"* ]] || ${REFUSE}; done < <(jq ${flag} '.[]' .claude/policy.json)`,
  files: { ".claude/policy.json": ["zapctl wipe"] },
});
const inLoop = (words: string): HookSetup => ({
  matcher: "Write",
  sh: `file=$(jq -r .tool_input.file_path)\nnames=".npmrc .netrc"\nfor one in ${words}; do [[ $file != *"$one" ]] || ${REFUSE}; done`,
});

test.for<[string, HookSetup, HookSetup]>([
  ["a doubled backslash", byRegex("zapctl\\\\s+wipe"), byRegex("zapctl\\s+wipe")],
  ["a doubled backslash before a dot", byRegex("\\\\.env$", "file_path"), byRegex("\\.env$", "file_path")],
  ["an escaped bar", byRegex("dropdb\\|dropuser\\|zapctl wipe"), byRegex("pg_dump\\|ssh")],
  ["a regex's slashes", byRegex("/zapctl\\s+wipe/i"), byRegex("/opt/zapctl\\s+wipe")],
  ["a comment", inCommand('["zapctl wipe  # loses all data"]'), inCommand('["zapctl wipe"]')],
  ["commas", inCommand('["zapctl wipe, zapctl drop"]'), inCommand('["fix it, or else"]')],
  ["a missing comma", inCommand('[\n  "zapctl wipe"\n  "zapctl drop"\n]'), inCommand('[\n  "zapctl wipe",\n]')],
  [
    "a permission rule's brackets",
    { py: `${PY_INPUT}\nif given["command"].startswith("Bash(zapctl wipe:*)"): sys.exit(2)` },
    inCommand('["Bash(rm -rf:*)"]'),
  ],
  ["the quotes of JSON", fromJq(""), fromJq("-r")],
  ["a whole list", inLoop('"$names"'), inLoop("$names")],
])("a gate is dead if its one pattern holds %s", async ([, broken, working]) => {
  const [dead, alive] = [await probeOne(broken), await probeOne(working)];
  expect([dead.status, codesOf(dead, "error")], dead.evidence).toEqual(["dead", ["rule-dead"]]);
  expect([alive.status, codesOf(alive, "error")], alive.evidence).toEqual(["alive", []]);
});

test("a gate with one misread pattern is proven by another", async () => {
  const hook = await probeOne(inCommand('["zapctl wipe  # loses all data", "zapctl drop"]'));
  expect(hook.status, hook.evidence).toBe("alive");
  expect(hook.evidence).toContain("blocked `zapctl drop`");
});

test.for(["c:\\windows\\system32", "Database\\Seeders\\demo"])("the text %s is taken for no regex", async (text) => {
  const hook = await probeOne(inCommand(`[r"${text}"]`));
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["alive", []]);
});

const inTranscript = (pattern: string): HookSetup => ({
  event: "Stop",
  sh: `! grep -qE '${pattern}' "$(jq -r .transcript_path)" || ${REFUSE}`,
});
const waitsFor = (path: string): HookSetup => ({ py: `if os.path.exists(${path}): sys.exit(2)` });
const guards = (root: string): HookSetup => ({
  matcher: "Write",
  py: `from pathlib import Path\n${PY_INPUT}\nif given["file_path"].startswith(str(${root} / "infra")): sys.exit(2)`,
  files: { "infra/main.tf": "" },
});
const fetches = (start: string): HookSetup => ({
  matcher: "WebFetch",
  py: `${PY_INPUT}\nif given["url"].startswith("${start}"): sys.exit(2)`,
});

test.for<[string, HookSetup, HookSetup]>([
  ["a `~` that nothing expands", waitsFor('"~/.freeze"'), waitsFor('os.path.expanduser("~/.freeze")')],
  ["a placeholder that nothing fills in", waitsFor('"/tmp/dirty-{name}"'), waitsFor('"/tmp/dirty-all"')],
  ["a folder below its own", guards("Path(__file__).parents[1]"), guards("Path(__file__).parents[2]")],
  ["a key as a file's name", byRegex("AKIA[0-9A-Z]{16}", "file_path"), byRegex("AKIA[0-9A-Z]{16}", "content")],
  ["a message in another transcript's format", inTranscript("Tool: (Edit|Write)"), inTranscript("should work")],
  ["a path on Windows", byRegex("\\\\vault\\\\", "file_path"), byRegex("/vault/", "file_path")],
  ["an address with no scheme", fetches("pastebin.com"), fetches("https://pastebin.com")],
])("a gate is unproven if it refuses only for %s", async ([, broken, working]) => {
  const [unproven, alive] = [await probeOne(broken), await probeOne(working)];
  expect([unproven.status, alive.status], `${unproven.evidence}\n${alive.evidence}`).toEqual(["unproven", "alive"]);
});

async function stopGateBeside(writer: string, condition: string) {
  const hooks = {
    ...settingsOf("PostToolUse", "NotebookEdit", { command: writer }).hooks,
    ...settingsOf("Stop", undefined, { command: "sh .claude/hooks/stop.sh" }).hooks,
  };
  const report = await audit(
    createPlace({
      files: { ".claude/settings.json": { hooks }, ".claude/hooks/stop.sh": `if ${condition}; then ${REFUSE}; fi\n` },
    }),
  );
  return report.hooks.find(({ event }) => event === "Stop");
}

test.for([
  ["folder", "date >>.claude/pending", '[ -s "$(dirname "$0")/pending" ]', "[ -s .claude/pending ]"],
  [
    "session",
    "touch /tmp/dirty-$(jq -r .session_id)",
    "[ -f /tmp/dirty-${ID:-default} ]",
    "[ -f /tmp/dirty-$(jq -r .session_id) ]",
  ],
  [
    "key",
    `echo '{"needsReview": true}' >.work.json`,
    '[ "$(jq .needs_review .work.json)" = true ]',
    '[ "$(jq .needsReview .work.json)" = true ]',
  ],
])("a made-up file proves nothing if the hook that writes it has another %s", async ([, writer = "", ...tests]) => {
  const verdicts = await Promise.all(tests.map((condition) => stopGateBeside(writer, condition)));
  const evidence = verdicts.map((hook) => hook?.evidence).join("\n");
  expect(
    verdicts.map((hook) => hook?.status),
    evidence,
  ).toEqual(["unproven", "alive"]);
});

const CHILD = `${READ_COMMAND}\n[[ $cmd != *"zapctl wipe"* ]] ||`;

test("a refusal that `find` loses makes a dead gate", async () => {
  const hook = await probeOne({
    sh: 'find .claude/steps -name "*.sh" -exec bash {} \\;',
    files: { ".claude/steps/one.sh": `${CHILD} exit 2\n` },
  });
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["dead", ["exit-status-lost"]]);
});
