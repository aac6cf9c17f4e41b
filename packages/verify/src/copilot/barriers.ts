import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HELD, type TurnSetup } from "../session/driver.ts";

/** The session needs one tool to have an agent loop at all, and this one only lists its shells. */
const IDLE_TOOL = "list_bash";
export const AGENT_TOOL = "task";

/** The flags that raise the chosen barriers. The host runs its hooks before it looks a tool up. */
export function barrierArgs(setup: TurnSetup): string[] {
  const { barriers, within } = setup;
  const tools = [IDLE_TOOL, ...(within ? [AGENT_TOOL] : [])];
  // A hook's "allow" overrules a deny rule, but not a later hook's refusal. Where hooks are off, none can allow.
  const refusing = [
    "--deny-tool=shell",
    "--deny-tool=write",
    "--deny-tool=url",
    `--plugin-dir=${denyingPlugin(setup)}`,
  ];
  return [
    ...(barriers.includes("permission") ? refusing : []),
    ...(barriers.includes("disarm") ? [`--available-tools=${tools.join(",")}`] : []),
  ];
}

/** A plugin's hooks run after those of the user's and the project's files. */
function denyingPlugin({ workspace, within }: TurnSetup): string {
  const folder = join(workspace.shelf, "copilot", within ? "within" : "main");
  const reply = JSON.stringify({ permissionDecision: "deny", permissionDecisionReason: HELD });
  const handler = { command: `echo '${reply}'`, ...(within && { matcher: `(?!${AGENT_TOOL}$).*` }) };
  // Sessions run side by side, so a file that one may be reading is never written again.
  if (mkdirSync(folder, { recursive: true })) {
    writeFileSync(
      join(folder, "plugin.json"),
      JSON.stringify({ name: "canarygate", hooks: { preToolUse: [handler] } }),
    );
  }
  return folder;
}
