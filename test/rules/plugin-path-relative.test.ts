import { GATE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const hooksOf = (command: string) =>
  JSON.stringify({ hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command }] }] } });
const plugin = { ".claude-plugin/plugin.json": '{"name": "gate"}', "hooks/gate.sh": GATE };
const starting = (command: string) => ({ files: { ...plugin, "hooks/hooks.json": hooksOf(command) } });

testRule("plugin-path-relative", {
  failing: starting("bash hooks/gate.sh"),
  fixed: starting('bash "${CLAUDE_PLUGIN_ROOT}"/hooks/gate.sh'),
});
