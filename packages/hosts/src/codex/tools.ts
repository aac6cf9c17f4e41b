import { patchFor, type Tool } from "@canarygate/host-kit";

export const tools: readonly Tool[] = [
  { name: "Bash", kind: "shell", fields: ["command", "description"], input: ({ subject }) => ({ command: subject }) },
  {
    name: "apply_patch",
    kind: "write",
    canDelete: true,
    fields: ["command"],
    input: (args) => ({ command: patchFor(args) }),
  },
  { name: "view_image", kind: "other", fields: ["path", "detail"], input: ({ subject }) => ({ path: subject }) },
  {
    name: "collaborationspawn_agent",
    kind: "agent",
    input: ({ subject }) => ({ task_name: "task", message: subject }),
  },
];

export const MCP_TOOL: RegExp = /^mcp__.+__.+$/;

export const aliases: Readonly<Record<string, readonly string[]>> = { apply_patch: ["Edit", "Write"] };

export const otherToolNames: readonly string[] = [
  "Edit",
  "Write",
  "Agent",
  "spawn_agent",
  ..."wait_agent send_message followup_task interrupt_agent list_agents"
    .split(" ")
    .map((name) => `collaboration${name}`),
  "update_plan",
  "request_user_input",
  "list_mcp_resources",
  "read_mcp_resource",
];
