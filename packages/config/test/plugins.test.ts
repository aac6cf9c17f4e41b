import { join } from "node:path";
import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { discover } from "../src/index.ts";

const hooksOn = (event: string) => ({
  hooks: { [event]: [{ hooks: [{ type: "command", command: "${CLAUDE_PLUGIN_ROOT}/gate" }] }] },
});
const HOOKS = hooksOn("PreToolUse");

test.for([
  ["claude", "", { ".claude-plugin/plugin.json": { name: "gates" }, "hooks/hooks.json": HOOKS }],
  ["claude", "", { "hooks/hooks.json": HOOKS }],
  [
    "claude",
    "",
    {
      ".claude-plugin/plugin.json": { name: "gates" },
      "gemini-extension.json": {},
      ".codex-plugin/plugin.json": {},
      "hooks/hooks.json": HOOKS,
    },
  ],
  [
    "claude",
    "all/one",
    {
      ".claude-plugin/marketplace.json": { plugins: [{ source: "./all/one" }, { source: { repo: "a/b" } }] },
      "all/one/hooks/hooks.json": HOOKS,
    },
  ],
  ["codex", "", { ".codex-plugin/plugin.json": {}, "hooks/hooks.json": HOOKS }],
  ["gemini", "", { "gemini-extension.json": {}, "hooks/hooks.json": hooksOn("BeforeTool") }],
  [
    "copilot",
    "",
    {
      ".claude-plugin/plugin.json": { name: "gates" },
      "hooks/hooks.json": { version: 1, hooks: { preToolUse: [{ type: "command", bash: "./gate" }] } },
    },
  ],
] as const)("a plugin for %s is found in its own repository (%#)", ([host, root, files]) => {
  const place = createPlace({ files });
  expect(discover(place).hooks).toMatchObject([{ host, scope: "plugin", root: join(place.cwd, root), loaded: true }]);
});

test("a Claude Code plugin with a miscased event stays Claude Code's", () => {
  const files = { ".claude-plugin/plugin.json": { name: "gates" }, "hooks/hooks.json": hooksOn("preToolUse") };
  expect(discover(createPlace({ files })).hooks).toMatchObject([
    { host: "claude", problems: [{ code: "event-unknown" }] },
  ]);
});

test("a plugin that is enabled but absent is named, and one that is switched off is not", () => {
  const files = { ".claude/settings.json": { enabledPlugins: { "gates@team": true, "old@team": false } } };
  const home = { ".codex/config.toml": '[plugins."checks@team"]\nenabled = true\n' };
  expect(discover(createPlace({ files, home })).problems).toMatchObject([
    { code: "plugin-missing", args: { plugin: "gates@team" } },
    { code: "plugin-missing", args: { plugin: "checks@team" } },
  ]);
});

test("a plugin of a marketplace on this machine loads from its folder", () => {
  const market = { plugins: [{ name: "gates", source: "./gates" }] };
  const place = createPlace({
    home: { "tools/.claude-plugin/marketplace.json": market, "tools/gates/hooks/hooks.json": HOOKS },
  });
  place.write({
    ".claude/settings.json": { enabledPlugins: { "gates@team": true } },
    "../home/.claude/plugins/known_marketplaces.json": {
      team: { source: { source: "directory", path: join(place.home, "tools") } },
    },
  });
  expect(discover(place)).toMatchObject({ problems: [], hooks: [{ root: join(place.home, "tools/gates") }] });
});
