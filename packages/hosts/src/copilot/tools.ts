import { type Aliases, bareTool, patchFor, type Tool } from "@canarygate/host-kit";

const SEARCH = {
  kind: "find",
  fields: "pattern paths output_mode glob type -i -A -B -C -n head_limit multiline".split(" "),
  input: ({ subject }) => ({ pattern: subject }),
} satisfies Omit<Tool, "name">;

/** Claude's models get `create`, `edit` and `grep`. OpenAI's get `apply_patch` and `rg` in their place. */
export const tools: readonly Tool[] = [
  {
    name: "bash",
    kind: "shell",
    fields: ["command", "description", "shellId", "mode", "detach", "initial_wait"],
    input: ({ subject }) => ({ command: subject, description: "Run a command" }),
  },
  {
    name: "create",
    kind: "write",
    fields: ["path", "file_text"],
    input: ({ subject, content = "" }) => ({ path: subject, file_text: content }),
  },
  {
    name: "edit",
    kind: "edit",
    fields: ["path", "old_str", "new_str"],
    input: ({ subject, content = "", replaces = "" }) => ({ path: subject, old_str: replaces, new_str: content }),
  },
  {
    name: "view",
    kind: "read",
    fields: ["path", "view_range", "forceReadLargeFiles"],
    input: ({ subject }) => ({ path: subject }),
  },
  {
    name: "apply_patch",
    kind: "edit",
    canDelete: true,
    takesText: true,
    fields: ["text"],
    input: (args) => ({ text: patchFor(args) }),
  },
  {
    name: "web_fetch",
    kind: "fetch",
    fields: ["url", "max_length", "start_index", "raw"],
    input: ({ subject }) => ({ url: subject }),
  },
  {
    name: "task",
    kind: "agent",
    fields: ["description", "prompt", "agent_type", "name", "model", "reasoning_effort", "context_tier", "mode"],
    input: ({ subject }) => ({ name: "task", description: "Delegated task", prompt: subject, agent_type: "task" }),
  },
  { name: "grep", ...SEARCH },
  { name: "rg", ...SEARCH },
  { name: "glob", kind: "find", fields: ["pattern", "paths"], input: ({ subject }) => ({ pattern: subject }) },
  { name: "skill", kind: "other", fields: ["skill"], input: ({ subject }) => ({ skill: subject }) },
  ...["web_search", "sql", "ask_user"].map((name) => bareTool(name)),
];

export const MCP_TOOL: RegExp = /^[\w.]+-[\w.-]+$/;

/** Claude Code's names, which count only under an event's capitalised name. The first is the one in the payload. */
export const aliases: Aliases = {
  bash: ["Bash"],
  powershell: ["Bash"],
  view: ["Read"],
  create: ["Write"],
  edit: ["Edit"],
  str_replace_editor: ["Edit"],
  apply_patch: ["Edit"],
  grep: ["Grep"],
  rg: ["Grep"],
  glob: ["Glob"],
  web_fetch: ["WebFetch"],
  web_search: ["WebSearch"],
  ask_user: ["AskUserQuestion"],
  update_todo: ["TodoWrite"],
  task: ["Agent", "Task"],
};

export const otherToolNames: readonly string[] = `
  powershell read_powershell stop_powershell list_powershell read_bash stop_bash list_bash str_replace_editor update_todo
  read_agent write_agent list_agents session_store_sql store_memory task_complete exit_plan_mode lsp
  fetch_copilot_cli_documentation`
  .trim()
  .split(/\s+/);
