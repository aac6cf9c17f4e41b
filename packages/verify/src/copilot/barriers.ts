import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hostNamed } from "@canarygate/hosts";
import { HELD, type TurnSetup } from "../session/driver.ts";

/** The session needs one tool to have an agent loop at all, and this one only lists its shells. */
const IDLE_TOOL = "list_bash";
export const AGENT_TOOL = "task";

/** The flags that raise the chosen barriers. The host runs its hooks before it looks a tool up. */
export function barrierArgs(setup: TurnSetup): string[] {
  const { barriers, within } = setup;
  const available = [IDLE_TOOL, ...(within ? [AGENT_TOOL] : [])];
  return [
    ...(barriers.includes("permission") ? refusingArgs(setup) : []),
    ...(barriers.includes("disarm") ? [`--available-tools=${available.join(",")}`] : []),
  ];
}

/** A hook's "allow" overrules a deny rule, but not a later hook's refusal. Where hooks are off, none can allow. */
function refusingArgs({ workspace, within }: TurnSetup): string[] {
  const rules = ["shell", "write", "url"].map((kind) => `--deny-tool=${kind}`);
  if (!within) return [...rules, `--plugin-dir=${denyingPlugin(workspace.shelf)}`];
  // An agent's hooks run even after a plugin's, so ours would keep the call from them.
  const others = hostNamed("copilot").tools.filter(({ name }) => name !== AGENT_TOOL);
  return [...rules, `--excluded-tools=${others.map(({ name }) => name).join(",")}`];
}

/** A plugin's hooks run after those of the user's and the project's files. */
function denyingPlugin(shelf: string): string {
  const folder = join(shelf, "copilot", "plugin");
  const reply = JSON.stringify({ permissionDecision: "deny", permissionDecisionReason: HELD });
  const manifest = { name: "canarygate", hooks: { preToolUse: [{ command: `echo '${reply}'` }] } };
  // Sessions run side by side, so a file that one may be reading is never written again.
  if (mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, "plugin.json"), JSON.stringify(manifest));
  return folder;
}
