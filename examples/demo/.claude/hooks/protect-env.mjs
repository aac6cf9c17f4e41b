import { readFileSync } from "node:fs";

const event = JSON.parse(readFileSync(0, "utf8"));

if (/(^|\/)\.env$/.test(event.tool_input.file_path)) {
  const hookSpecificOutput = {
    hookEventName: "PreToolUse",
    permissionDecision: "deny",
    permissionDecisionReason: ".env holds secrets.",
  };
  console.log(JSON.stringify({ hookSpecificOutput }));
}
