import { dirname } from "node:path";
import { HELD, type TurnSetup } from "../session/driver.ts";

/** The session needs one tool to have an agent loop at all, and this one only lists its shells. */
const IDLE_TOOL = "list_bash";
export const AGENT_TOOL = "task";
const DENIAL = JSON.stringify({ permissionDecision: "deny", permissionDecisionReason: HELD });
/** A plugin's hooks run after those of the user's and the project's files. */
const DENYING_PLUGIN = JSON.stringify({ name: "canarygate", hooks: { preToolUse: [{ command: `echo '${DENIAL}'` }] } });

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
  if (!within) return [...rules, `--plugin-dir=${dirname(workspace.shelve("plugin.json", DENYING_PLUGIN))}`];
  // An agent's hooks run even after a plugin's, so ours would keep the call from them.
  const others = workspace.host.tools.filter(({ name }) => name !== AGENT_TOOL);
  return [...rules, `--excluded-tools=${others.map(({ name }) => name).join(",")}`];
}
