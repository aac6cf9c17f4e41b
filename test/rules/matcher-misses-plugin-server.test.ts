import { change } from "./support/example.ts";
import { installedPlugin, oneHook } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const matching = (matcher: string) =>
  installedPlugin({
    "audit/.mcp.json": JSON.stringify({ mcpServers: { db: { command: "db-server" } } }),
    "audit/hooks/hooks.json": oneHook("PreToolUse", matcher, "echo Blocked >&2; exit 2"),
  });

testRule(
  "matcher-misses-plugin-server",
  change("home", [matching("mcp__db__drop.*"), matching("mcp__plugin_audit_db__drop.*")]),
);
