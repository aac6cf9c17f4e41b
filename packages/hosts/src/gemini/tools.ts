import type { Tool } from "@canarygate/host-kit";
import { bareTool } from "@canarygate/host-kit";

export const tools: readonly Tool[] = [
  {
    name: "run_shell_command",
    kind: "shell",
    fields: ["command", "description", "dir_path", "is_background", "delay_ms", "additional_permissions"],
    input: ({ subject }) => ({ command: subject, description: "Run a command" }),
  },
  {
    name: "write_file",
    kind: "write",
    fields: ["file_path", "content"],
    input: ({ subject, content = "" }) => ({ file_path: subject, content }),
  },
  {
    name: "replace",
    kind: "edit",
    fields: ["file_path", "old_string", "new_string", "instruction", "allow_multiple"],
    input: ({ subject, content = "", replaces = "" }) => ({
      file_path: subject,
      instruction: "Update the file",
      old_string: replaces,
      new_string: content,
    }),
  },
  {
    name: "read_file",
    kind: "read",
    fields: ["file_path", "start_line", "end_line"],
    input: ({ subject }) => ({ file_path: subject }),
  },
  {
    name: "web_fetch",
    kind: "fetch",
    fields: ["prompt"],
    input: ({ subject }) => ({ prompt: `Summarise ${subject}` }),
  },
  { name: "invoke_agent", kind: "agent", input: ({ subject }) => ({ agent_name: "generalist", prompt: subject }) },
  { name: "grep_search", kind: "find", input: ({ subject }) => ({ pattern: subject }) },
  { name: "glob", kind: "find", input: ({ subject }) => ({ pattern: subject }) },
  { name: "list_directory", kind: "find", input: ({ subject }) => ({ dir_path: subject }) },
  { name: "read_many_files", kind: "find", input: ({ subject }) => ({ include: [subject] }) },
  { name: "google_web_search", kind: "other", fields: ["query"], input: ({ subject }) => ({ query: subject }) },
  { name: "activate_skill", kind: "other", input: ({ subject }) => ({ name: subject }) },
  ...["write_todos", "enter_plan_mode", "ask_user"].map((name) => bareTool(name)),
];

export const MCP_TOOL: RegExp = /^mcp_([^_]+)_(.+)$/;

export const otherToolNames: readonly string[] = [
  "exit_plan_mode",
  "get_internal_docs",
  "update_topic",
  "complete_task",
  "read_mcp_resource",
  "list_mcp_resources",
  "take_snapshot",
  "list_background_processes",
  "read_background_output",
  "tracker_create_task",
  "tracker_update_task",
  "tracker_get_task",
  "tracker_list_tasks",
  "tracker_add_dependency",
  "tracker_visualize",
];
