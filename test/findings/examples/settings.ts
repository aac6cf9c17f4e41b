import type { ConfigArguments } from "../../../packages/scanner/src/catalogue/config.ts";
import type { LoadingArguments } from "../../../packages/scanner/src/catalogue/loading.ts";
import { change, type Examples, edit, repaired, SCRIPT } from "../example.ts";

const SHARED = ".claude/settings.json";
const HANDLER = `{"type": "command", "command": ${JSON.stringify(SCRIPT)}}`;
const GROUP = `{"matcher": "Bash", "hooks": [${HANDLER}]}`;
const inEvent = (lines: string) => `{"hooks": {"PreToolUse": [\n  ${lines}\n]}}`;

const TRUSTED_FOLDER = '[projects."/project"]\ntrust_level = "trusted"';
const REVIEWED = `${TRUSTED_FOLDER}
# Codex writes this when you trust the hook in /hooks.
[hooks.state."/project/.codex/hooks.json:pre_tool_use:0:0"]
trusted_hash = "sha256:cc69f77b52ebe56557f7470ef69f809ec8ced512d5765f6fd62fe6362273ed2d"`;

const withPlugin = (enabled: boolean) => ({
  ".claude/plugins/installed_plugins.json": '{"plugins": {"audit@team": [{"installPath": "~/audit"}]}}',
  "audit/hooks/hooks.json": '{"hooks": {"SessionEnd": [{"hooks": [{"type": "command", "command": "date"}]}]}}',
  [SHARED]: `{"enabledPlugins": {"audit@team": ${enabled}}}`,
});

export const loading: Examples<LoadingArguments> = {
  "settings-unreadable": change("prepare", [
    "mkdir .claude/settings.local.json",
    "echo {} > .claude/settings.local.json",
  ]),
  "settings-unparseable": repaired(edit(SHARED, [inEvent(`${GROUP},`), inEvent(GROUP)])),
  "settings-rejected": repaired(edit(SHARED, [`${inEvent(GROUP).slice(0, -1)},}`, inEvent(GROUP)])),
  "value-invalid": repaired(change("handler", [{ timeout: "10" }, { timeout: 10 }])),
  "handler-outside-group": edit(SHARED, [inEvent(HANDLER), inEvent(GROUP)]),
  "event-outside-hooks": edit(SHARED, [`{"PreToolUse": [\n  ${GROUP}\n]}`, inEvent(GROUP)]),
  "event-unknown": repaired(change("event", ["preToolUse", "PreToolUse"])),
  "field-unknown": change("handler", [{ timeOut: 10 }, { timeout: 10 }]),
  "key-repeated": edit(SHARED, [inEvent(`${GROUP}\n], "PreToolUse": [`), inEvent(GROUP)]),
  "handler-unsupported": change("handler", [{ type: "prompt", prompt: "Is this safe?" }, { type: "command" }], {
    host: "codex",
  }),
  "matcher-invalid": change("matcher", ["*Bash", "Bash"]),
  "plugin-variable-unset": repaired(change("command", ['"${CLAUDE_PLUGIN_ROOT}"/gate.sh', SCRIPT])),
  "file-not-loaded": change("prepare", [`mv ${SHARED} .claude/hooks.json`, undefined]),
  "plugin-disabled": change("home", [withPlugin(false), withPlugin(true)]),
  "hooks-disabled": change("settings", [{ disableAllHooks: true }, {}]),
  "folder-untrusted": {
    ...change("home", [{}, { ".gemini/trustedFolders.json": '{"/project": "TRUST_FOLDER"}' }], { host: "gemini" }),
    needsTrust: true,
  },
  "hook-untrusted": {
    ...change("home", [{ ".codex/config.toml": TRUSTED_FOLDER }, { ".codex/config.toml": REVIEWED }], {
      host: "codex",
    }),
    needsTrust: true,
  },
};

export const declaring = (text: string): string => `{"audit": {"gates": {"PreToolUse[Bash]#0": ${text}}}}`;
const DECLARED = declaring('{"blocks": ["rm -rf build"]}');

export const config: Examples<ConfigArguments> = {
  "config-invalid": edit(".canarygate.json", [declaring('{"blocks": "rm -rf build"}'), DECLARED]),
  "config-key-unknown": edit(".canarygate.json", [DECLARED.replace("blocks", "block"), DECLARED]),
  "config-gate-unknown": edit(".canarygate.json", [DECLARED.replace("#0", "#1"), DECLARED]),
};
