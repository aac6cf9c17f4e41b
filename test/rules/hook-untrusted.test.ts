import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const TRUSTED_FOLDER = '[projects."/project"]\ntrust_level = "trusted"';
const REVIEWED = `${TRUSTED_FOLDER}
# Codex writes this when you trust the hook in /hooks.
[hooks.state."/project/.codex/hooks.json:pre_tool_use:0:0"]
trusted_hash = "sha256:cc69f77b52ebe56557f7470ef69f809ec8ced512d5765f6fd62fe6362273ed2d"`;

testRule("hook-untrusted", {
  ...change("home", [{ ".codex/config.toml": TRUSTED_FOLDER }, { ".codex/config.toml": REVIEWED }], {
    host: "codex",
  }),
  needsTrust: true,
});
