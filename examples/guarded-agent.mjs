// A Claude Agent SDK program with the guard inside it: the agent can't finish until a check passes on its edits.
import { homedir } from "node:os";
import { query } from "@anthropic-ai/claude-agent-sdk";
import { hookCallbacks } from "@canarygate/guard";

const conversation = query({
  prompt: process.argv[2],
  options: {
    hooks: hookCallbacks({ host: "claude", home: homedir(), env: process.env }),
    permissionMode: "acceptEdits",
    allowedTools: ["Bash(npm test *)"],
    // Leaves out the hooks in settings files, so that an installed guard doesn't run as well.
    settingSources: [],
    // Unset, the SDK starts the Claude Code that it ships with.
    pathToClaudeCodeExecutable: process.env.CLAUDE_BIN,
  },
});

for await (const message of conversation) {
  if (message.type === "result") console.log(message.result);
}
