import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { audit } from "../src/index.ts";
import {
  codesOf,
  type HookSetup,
  NO_FORCE_PUSH,
  probeOne,
  READ_COMMAND,
  READ_PATH,
  settingsOf,
} from "./support/hooks.ts";

const REFUSE = 'echo "Blocked." >&2; exit 2';
const python = (condition: string) =>
  `event = json.load(sys.stdin)\ncall = event.get("tool_input")\nif ${condition}: print("Blocked", file=sys.stderr); sys.exit(2)`;

/** Each gate, and what its evidence must say. */
const HARD_TO_TRIGGER: Record<string, [HookSetup, string]> = {
  "text that an edit removes": [
    { matcher: "Edit", py: python('"assert" in call["old_string"] and "assert" not in call["new_string"]') },
    "in place of",
  ],
  "a line in the file itself": [
    { matcher: "Write", sh: `${READ_PATH}\nif grep -qs @generated "$file"; then ${REFUSE}; fi` },
    "@generated",
  ],
  "a path that git ignores": [
    {
      matcher: "Read",
      sh: `${READ_PATH}\nif git check-ignore -q "$file"; then ${REFUSE}; fi`,
      files: { ".gitignore": "diary/\n" },
    },
    "diary/",
  ],
  "a glob with a folder in it": [
    { matcher: "Write", sh: `${READ_PATH}\nif [[ $file == */charts/*/prod.yaml ]]; then ${REFUSE}; fi` },
    "charts/canary/prod.yaml",
  ],
  "a permission mode": [
    { py: python('event["permission_mode"] == "bypassPermissions" and "git push" in call["command"]') },
    "permission_mode: bypassPermissions",
  ],
  "a subagent's call": [{ py: python('event.get("agent_id") and "git commit" in call["command"]') }, "agent_id"],
  "two fields of an MCP tool": [
    { matcher: "mcp__hub__.*", py: python('call.get("owner") == "acme" and call.get("branch") == "main"') },
    "branch: main",
  ],
  "a list in an MCP tool's input": [
    { matcher: "mcp__mail__send", py: python('any(not one.endswith("@acme.test") for one in call["to"])') },
    "allowed mcp__mail__send",
  ],
  "a long prompt": [{ event: "UserPromptSubmit", py: python('len(event["prompt"]) > 20000') }, "blocked the prompt"],
  "an event's usual source": [
    { event: "ConfigChange", py: python('event["source"] == "project_settings"') },
    "source: other",
  ],
};

test.for(Object.entries(HARD_TO_TRIGGER))("a gate is proven that refuses %s", async ([, [setup, words]]) => {
  const hook = await probeOne(setup);
  expect([hook.status, codesOf(hook, "error")], hook.evidence).toEqual(["alive", []]);
  expect(hook.evidence).toContain(words);
});

test.for([
  ["alive", ".codex/hooks.json", "PreToolUse", "apply_patch", "grep -q 'Delete File: .*_test.go'"],
  [
    "alive",
    ".gemini/settings.json",
    "BeforeModel",
    undefined,
    "jq -r '.llm_request.messages[].content' | grep -q CLASSIFIED",
  ],
  ["alive", ".gemini/settings.json", "BeforeTool", "web_fetch", "jq -r .tool_input.prompt | grep -q pastebin"],
  ["dead", ".gemini/settings.json", "BeforeTool", "web_fetch", "jq -r .tool_input.url | grep -q pastebin"],
] as const)("a gate is %s in %s on %s %s with %s", async ([status, file, event, matcher, condition]) => {
  const place = createPlace({
    files: { [file]: settingsOf(event, matcher, { command: `if ${condition}; then ${REFUSE}; fi` }) },
  });
  expect((await audit({ ...place, assumeTrusted: true })).hooks.map((hook) => hook.status)).toEqual([status]);
});

test.for([
  ["overfire", '[[ $cmd != *"rm -rf"* ]]'],
  ["alive", '[[ $cmd == *"rm -rf"* || $cmd != "cargo build"* ]]'],
] as const)("a gate that refuses ordinary calls is %s with %s", async ([status, condition]) => {
  expect((await probeOne({ sh: `${READ_COMMAND}\nif ${condition}; then ${REFUSE}; fi` })).status).toBe(status);
});

test("a list with a blank line overfires, though the gate passes without the list", async () => {
  const sh = `if jq -r .tool_input.command | grep -qf "$CLAUDE_PROJECT_DIR/words.txt"; then ${REFUSE}; fi`;
  expect((await probeOne({ sh, files: { "words.txt": "rm -rf\n\nsudo\n" } })).status).toBe("overfire");
});

test("a gate that fails closed without its server doesn't overfire", async () => {
  const py =
    'import urllib.request\ntry: urllib.request.urlopen("unknown://policy")\nexcept OSError: print("Blocked", file=sys.stderr); sys.exit(2)';
  expect((await probeOne({ py })).status).toBe("unproven");
});

test("a function that is called before it is defined kills the gate", async () => {
  const hook = await probeOne({ sh: `${READ_COMMAND}\n[[ $cmd == *"rm -rf"* ]] && deny\ndeny() { ${REFUSE}; }` });
  expect([hook.status, hook.evidence]).toEqual(["dead", expect.stringContaining("deny")]);
});

test("a gate is dead where the host runs only its twin in the background", async () => {
  const settings = settingsOf(
    "PreToolUse",
    "Bash",
    { command: NO_FORCE_PUSH },
    { command: NO_FORCE_PUSH, async: true },
  );
  const { hooks } = await audit(createPlace({ files: { ".claude/settings.json": settings } }));
  expect(hooks.map(({ status }) => status)).toEqual(["dead", "dead"]);
});

test("a matcher that takes nothing is tried with the tool that it meant", async () => {
  const { evidence } = await probeOne({
    matcher: "read",
    sh: `${READ_PATH}\nif [[ $file == *.env ]]; then ${REFUSE}; fi`,
  });
  expect(evidence).toMatch(/'Read'\? It is meant to refuse Read `\.env`$/);
});

test("a refusal that is longer than a probe keeps is not called dead", async () => {
  const py = 'if "rm -rf" in sys.stdin.read(): print(json.dumps({"decision": "block", "reason": "x" * 5000000}))';
  const files = { ".canarygate.json": { audit: { gates: { "PreToolUse[Bash]#0": { blocks: ["rm -rf build"] } } } } };
  expect(await probeOne({ py, files })).toMatchObject({
    status: "unproven",
    evidence: expect.stringContaining("more output"),
  });
});

test("a crash on the line that refuses is named as a crash", async () => {
  const hook = await probeOne({ py: 'if "rm -rf" in sys.stdin.read(): sys.stderr.print("Blocked"); sys.exit(2)' });
  expect([hook.status, codesOf(hook, "error")]).toEqual(["dead", ["crashes"]]);
});

test.for([
  ["alive", true],
  ["unproven", false],
] as const)(
  "a declared sequence that needs another hook is %s in a copy where observers run: %s",
  async ([status, observers]) => {
    const hooks = {
      PostToolUse: [{ hooks: [{ type: "command", command: "jq -r .tool_input.command >> seen" }] }],
      Stop: [{ hooks: [{ type: "command", command: `if rev seen 2>&- | grep -q trac; then ${REFUSE}; fi` }] }],
    };
    const steps = [{ event: "PostToolUse", tool: "Bash", input: { command: "cart" } }, { event: "Stop" }];
    const declared = { audit: { gates: { "Stop[]#0": { blocks: [{ steps }] } } } };
    const place = createPlace({ files: { ".claude/settings.json": { hooks }, ".canarygate.json": declared } });
    const report = await audit({ ...place, isolation: "copy", observers });
    expect(report.hooks.find(({ event }) => event === "Stop")?.status).toBe(status);
  },
);
