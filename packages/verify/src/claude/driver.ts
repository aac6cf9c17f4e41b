import { join } from "node:path";
import type { Driver } from "../session/driver.ts";
import { DOUBLE_UNDERSCORE_TOOL } from "../session/mcp-stand-in.ts";
import { ENTRY_TOOLS } from "./launch.ts";
import { messagesModel } from "./model.ts";
import { grantTrust, prepareEdits } from "./prepare.ts";
import { claudeTurn } from "./turn.ts";

export const claudeDriver: Driver = {
  model: messagesModel,
  withheld: /^(?:ANTHROPIC_|CLAUDE_CODE_(?!PLUGIN_CACHE_DIR$))/,
  barriers: {
    permission: "an ask rule for every tool, in a mode that refuses instead of asking",
    disarm: "a hook of the session's own that defers every call",
  },
  holds: ["shell", "write", "edit", "read", "find", "fetch", "agent", "mcp", "other"],
  holdsBehindPrompt: ["Bash"],
  loadsPlugins: true,
  homeFiles: ({ plugins }) => [join(plugins, "installed_plugins.json")],
  mcpTool: DOUBLE_UNDERSCORE_TOOL,
  delegate: (prompt, agent = "general-purpose") => ({
    tool: ENTRY_TOOLS.agent,
    input: { description: "Delegated task", prompt, subagent_type: agent, run_in_background: false },
  }),
  skills: {
    load: (skill) => ({ tool: ENTRY_TOOLS.skill, input: { skill } }),
    loaded: /Launching skill: |<command-name>/,
  },
  objected: (told) => /PostToolUse\S* hook (?:blocking error|returned blocking error|stopped continuation)/.test(told),
  async begin(setup) {
    await grantTrust(setup);
    return claudeTurn(setup, await prepareEdits(setup));
  },
};
