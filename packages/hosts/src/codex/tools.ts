import type { Tool, ToolArguments } from "@canarygate/host-kit";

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
  "collaborationwait_agent",
  "update_plan",
  "request_user_input",
  "list_mcp_resources",
  "read_mcp_resource",
];

function patchFor({ subject, content = "", replaces, deletes }: ToolArguments): string {
  if (deletes) return patchOf([`*** Delete File: ${subject}`]);
  const marked = (mark: string, text: string) =>
    text
      .replace(/\n$/, "")
      .split("\n")
      .map((line) => mark + line);
  const change = replaces
    ? [`*** Update File: ${subject}`, "@@", ...marked("-", replaces)]
    : [`*** Add File: ${subject}`];
  return patchOf([...change, ...marked("+", content)]);
}

function patchOf(lines: readonly string[]): string {
  return ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");
}
