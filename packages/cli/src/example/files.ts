const NO_FORCE_PUSH = String.raw`// A live gate: exit 2 makes the host refuse the call and show stderr to the agent.
import { readFileSync } from "node:fs";

const event = JSON.parse(readFileSync(0, "utf8"));
const command = event.tool_input.command;

if (/\bgit\s+push\b.*\s(--force|-f)(\s|$)/.test(command)) {
  console.error("Blocked: force pushes rewrite shared history.");
  process.exit(2);
}
`;

const NO_RECURSIVE_DELETE = String.raw`// Dead on purpose. Run canarygate to see why, mend it, and run canarygate again.
import { readFileSync } from "node:fs";

const event = JSON.parse(readFileSync(0, "utf8"));
const command = event.tool_input.command;

if (/\brm\s+-(rf|fr)\b/.test(command)) {
  console.error("Blocked: recursive deletes are not allowed.");
  process.exit(1);
}
`;

const SCRIPTS = {
  ".claude/hooks/no-force-push.mjs": NO_FORCE_PUSH,
  ".claude/hooks/no-recursive-delete.mjs": NO_RECURSIVE_DELETE,
};

const hooks = Object.keys(SCRIPTS).map((path) => ({ type: "command", command: `node "$CLAUDE_PROJECT_DIR/${path}"` }));

/** Path to text. The settings come last, so that a host never sees them without their scripts. */
export const EXAMPLE_FILES: Readonly<Record<string, string>> = {
  ...SCRIPTS,
  ".claude/settings.json": `${JSON.stringify({ hooks: { PreToolUse: [{ matcher: "Bash", hooks }] } }, null, 2)}\n`,
};
