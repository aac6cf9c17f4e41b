import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createPlace, writeTree } from "../../../test/support/place.ts";
import { discover } from "../src/index.ts";
import { filesOf, handler, latin1, settings, states, statesIn, utf16 } from "./support.ts";

const SHARED = ".claude/settings.json";
const LOCAL = ".claude/settings.local.json";
const sound = settings().hooks;

test.each<[string, object | string, string[]]>([
  [
    "unknown keys",
    { team: 1, ...settings("PreToolUse", { description: "" }, { enabled: false }) },
    ["loaded field-unknown"],
  ],
  [
    "a bad gate beside a sound hook",
    { hooks: { Stop: sound.PreToolUse, PreToolUse: [handler] } },
    ["unloaded handler-outside-group", "unloaded handler-outside-group"],
  ],
  [
    "a bad entry on another event",
    { hooks: { ...sound, Stop: [{ hooks: [{ command: "x" }] }] } },
    ["loaded", "unloaded value-invalid"],
  ],
  ["an object as matcher", settings("PreToolUse", { matcher: { tool: "Bash" } }), ["unloaded value-invalid"]],
  ["a time-out of 0", settings("PreToolUse", {}, { timeout: 0 }), ["unloaded value-invalid"]],
  ["a command for an event", { hooks: { Stop: "make test" } }, ["unloaded value-invalid"]],
  ["a list for hooks", { hooks: [{ event: "Stop", command: "x" }] }, ["unloaded value-invalid"]],
  ["a miscased event", { hooks: { ...sound, stop: sound.PreToolUse } }, ["loaded", "unloaded event-unknown"]],
  [
    "a gate outside hooks",
    { hooks: sound, ...sound },
    ["unloaded event-outside-hooks", "unloaded event-outside-hooks"],
  ],
  ["a Stop hook outside hooks", { hooks: sound, Stop: sound.PreToolUse }, ["loaded", "unloaded event-outside-hooks"]],
  [
    "a gate parked under another key",
    { hooks: sound, _off: sound },
    ["unloaded event-outside-hooks", "unloaded event-outside-hooks"],
  ],
  ["a Stop hook parked under another key", { hooks: sound, _off: { Stop: sound.PreToolUse } }, ["loaded"]],
  ["hooks wrapped twice", { hooks: { hooks: sound } }, ["unloaded event-outside-hooks"]],
  ["events that hold nothing", { hooks: { ...sound, PermissionRequest: null }, PreToolUse: [] }, ["loaded"]],
  ["a bad setting", { hooks: sound, permissions: { defaultMode: "yolo" } }, ["unloaded value-invalid"]],
  [
    "a plugin's variable",
    settings("Stop", {}, { command: "${CLAUDE_PLUGIN_ROOT}/x" }),
    ["unloaded plugin-variable-unset"],
  ],
  ["a handler that is no command", settings("Stop", { hooks: [{ type: "prompt", prompt: "Done?" }] }), ["loaded"]],
])("%s", (_, content, expected) => {
  expect(statesIn("claude", { files: { [SHARED]: content } })).toEqual(expected);
});

test("from a subfolder, only the root's local settings load", () => {
  const place = createPlace({
    git: true,
    files: { [SHARED]: settings(), [LOCAL]: settings(), [`web/${SHARED}`]: settings() },
    home: { [LOCAL]: settings() },
  });
  expect(filesOf(discover({ ...place, cwd: join(place.cwd, "web") }), place)).toEqual([
    `project web/${SHARED}`,
    `local ${LOCAL}`,
    `project ${SHARED} (not loaded)`,
    `user ../home/${LOCAL} (not loaded)`,
  ]);
});

test("env is merged across files, and CLAUDE_CONFIG_DIR moves the user's", () => {
  const place = createPlace({
    files: { [LOCAL]: { env: { A: 2 } } },
    home: { "moved/settings.json": { ...settings(), env: { A: "1", B: "1" } } },
  });
  const { hooks } = discover({ ...place, env: { CLAUDE_CONFIG_DIR: join(place.home, "moved") } });
  expect(hooks.map(({ env }) => env)).toEqual([{ A: "2", B: "1" }]);
});

describe("switches", () => {
  test.each([
    [true, undefined, undefined, "unloaded hooks-disabled"],
    [true, false, undefined, "unloaded hooks-disabled"],
    [true, undefined, false, "loaded"],
    [false, undefined, true, "unloaded hooks-disabled"],
  ])("disableAllHooks: user %s, project %s, local %s", (user, project, local, expected) => {
    const files = { [SHARED]: { ...settings(), disableAllHooks: project }, [LOCAL]: { disableAllHooks: local } };
    expect(statesIn("claude", { files, home: { [SHARED]: { disableAllHooks: user } } })).toEqual([expected]);
  });

  test.each([
    ["linux", "etc/claude-code"],
    ["darwin", "Library/Application Support/ClaudeCode"],
    ["win32", "Program Files/ClaudeCode"],
  ] as const)("allowManagedHooksOnly counts in managed settings on %s", (platform, folder) => {
    const only = { ...settings(), allowManagedHooksOnly: true };
    const place = createPlace({ files: { [SHARED]: only } });
    expect(states(discover({ ...place, platform }))).toEqual(["loaded"]);
    writeTree(place.systemRoot, { [`${folder}/managed-settings.d/10.json`]: only });
    expect(states(discover({ ...place, platform }))).toEqual(["unloaded hooks-disabled", "loaded"]);
  });
});

test("plugins load from their hooks file and their manifest while they are enabled", () => {
  const place = createPlace({
    home: {
      [SHARED]: { enabledPlugins: { "a@m": true, "b@m": true, "c@m": true } },
      "a/1.0.0/hooks/hooks.json": settings(),
      "b/.claude-plugin/plugin.json": { name: "b", ...settings() },
      "c/.claude-plugin/plugin.json": { name: "c", hooks: "./gates.json" },
      "c/gates.json": settings(),
    },
  });
  const at = (folder: string) => [{ installPath: join(place.home, folder) }];
  writeTree(place.home, {
    ".claude/plugins/installed_plugins.json": { plugins: { "a@m": at("a/1.0.0"), "b@m": at("b"), "c@m": at("c") } },
    ".claude/plugins/known_marketplaces.json": { m: { installLocation: join(place.home, "m") } },
    "m/.claude-plugin/marketplace.json": { plugins: [{ name: "a" }, { name: "b" }, { name: "c" }] },
  });
  expect(discover(place).hooks.map(({ id }) => id.split(":")[0])).toEqual(["plugin/a", "plugin/b", "plugin/c"]);

  place.write({ [SHARED]: { enabledPlugins: { "a@m": false } } });
  const found = discover(place);
  expect([states(found), found.problems.map(({ code }) => code)]).toEqual([["loaded", "loaded"], ["plugin-disabled"]]);
});

test("front matter gives hooks, and a project's agent needs trust", () => {
  const text =
    "---\r\nname: careful\r\ndescription: Use when: [unsure\r\nhooks:\r\n  Stop:\r\n    - hooks:\r\n        - type: command\r\n          command: gate\r\n---\r\nhooks: none\r\n";
  const place = createPlace({
    files: {
      ".claude/skills/a/SKILL.md": text,
      ".claude/agents/team/b.md": text,
      ".claude/agents/c.md": "hooks: none",
    },
  });
  expect(discover(place).hooks).toMatchObject([
    { scope: "skill", onlyWithin: "careful", loaded: true, position: { line: 8, column: 20 } },
    { scope: "agent", loaded: false, problems: [{ code: "folder-untrusted" }] },
  ]);
  writeTree(place.home, { ".claude.json": { projects: { [place.cwd]: { hasTrustDialogAccepted: true } } } });
  expect([states(discover(place)), discover(place).trustedBy]).toEqual([["loaded", "loaded"], ["claude"]]);
});

test.each([
  ["skills/a/SKILL.md", "CLAUDE_PLUGIN_ROOT", "loaded"],
  ["skills/a/SKILL.md", "CLAUDE_PLUGIN_DATA", "unloaded plugin-variable-unset"],
  ["commands/a.md", "CLAUDE_PLUGIN_ROOT", "unloaded plugin-variable-unset"],
])("%s with %s is %s", (file, variable, expected) => {
  const { hooks } = settings("PreToolUse", {}, { command: `\${${variable}}/gate` });
  const files = { [`.claude/${file}`]: `---\nhooks: ${JSON.stringify(hooks)}\n---\n` };
  expect(statesIn("claude", { files })).toEqual([expected]);
});

test("an agent with no name is no agent", () => {
  const text = `---\ndescription: Careful\nhooks: ${JSON.stringify(settings().hooks)}\n---\n`;
  expect(statesIn("claude", { files: { ".claude/agents/a.md": text } })).toEqual(["unloaded value-invalid"]);
});

describe("as people save it", () => {
  const SKILL = ".claude/skills/careful/SKILL.md";
  const skill = `---\nname: café\nhooks: ${JSON.stringify(settings().hooks)}\n---\n`;

  test.each<[string, string, string | Buffer, string]>([
    ["settings in a code page", SHARED, latin1(JSON.stringify({ model: "café", ...settings() })), "loaded"],
    ["a skill with a byte order mark", SKILL, `\uFEFF${skill}`, "loaded"],
    [
      "a skill with a description of several lines",
      SKILL,
      skill.replace("hooks:", "description: A\n<example>\nhooks:"),
      "unloaded settings-unparseable",
    ],
    [
      "a skill with dashes in its description",
      SKILL,
      skill.replace("hooks:", "description: A --- B\nhooks:"),
      "unloaded settings-unparseable",
    ],
    ["a skill in UTF-16", SKILL, utf16(skill), "unloaded settings-unparseable"],
    ["a skill after a blank line", SKILL, `\n${skill}`, "unloaded settings-unparseable"],
  ])("%s", (_, file, content, expected) => {
    expect(statesIn("claude", { files: { [file]: content } })).toEqual([expected]);
  });
});
