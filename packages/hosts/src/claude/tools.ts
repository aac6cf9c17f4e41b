import type { Tool } from "@canarygate/host-kit";
import { bareTool } from "@canarygate/host-kit";

/** Tools with a small input, by the input that carries one text. */
const SMALL_INPUTS: Record<string, (text: string) => Record<string, unknown>> = {
  EnterPlanMode: () => ({}),
  EnterWorktree: (text) => ({ name: text.replace(/[^\w-]+/g, "-").slice(0, 64) }),
  CronCreate: (prompt) => ({ cron: "0 9 * * *", prompt }),
  CronList: () => ({}),
  ListAgents: () => ({}),
  ScheduleWakeup: (prompt) => ({ delaySeconds: 60, reason: "Check again", prompt, noop: false }),
  // The host adds `type`, `recipient` and `content` before a hook sees the call.
  SendMessage: (message) => ({ to: "reviewer", message, type: "message", recipient: "reviewer", content: message }),
  TaskCreate: (subject) => ({ subject, description: subject }),
  TaskUpdate: (text) => ({
    taskId: "1",
    [/^(pending|in_progress|completed|deleted)$/.test(text) ? "status" : "description"]: text,
  }),
};

export const tools: readonly Tool[] = [
  {
    name: "Bash",
    kind: "shell",
    fields: ["command", "description", "timeout", "run_in_background", "dangerouslyDisableSandbox"],
    input: ({ subject }) => ({ command: subject, description: "Run a command" }),
  },
  {
    name: "Write",
    kind: "write",
    fields: ["file_path", "content"],
    input: ({ subject, content = "" }) => ({ file_path: subject, content }),
  },
  {
    name: "Edit",
    kind: "edit",
    fields: ["file_path", "old_string", "new_string", "replace_all"],
    input: ({ subject, content = "", replaces = "" }) => ({
      file_path: subject,
      old_string: replaces,
      new_string: content,
      replace_all: false,
    }),
  },
  {
    name: "Read",
    kind: "read",
    fields: ["file_path", "offset", "limit", "pages", "allow_large"],
    input: ({ subject }) => ({ file_path: subject }),
  },
  {
    name: "WebFetch",
    kind: "fetch",
    fields: ["url", "prompt", "offset"],
    input: ({ subject }) => ({ url: subject, prompt: "Summarise the page" }),
  },
  {
    name: "Agent",
    kind: "agent",
    fields: [
      "description",
      "prompt",
      "subagent_type",
      "model",
      "effort",
      "run_in_background",
      "name",
      "team_name",
      "mode",
      "isolation",
    ],
    choices: { model: ["sonnet", "opus", "haiku"], isolation: ["worktree"] },
    input: ({ subject }) => ({ description: "Delegated task", prompt: subject, subagent_type: "general-purpose" }),
  },
  {
    name: "Grep",
    kind: "find",
    fields: "pattern path glob output_mode -A -B -C context -n -i -o type head_limit offset multiline".split(" "),
    choices: { output_mode: ["content", "files_with_matches", "count"] },
    input: ({ subject }) => ({ pattern: subject }),
  },
  { name: "Glob", kind: "find", fields: ["pattern", "path"], input: ({ subject }) => ({ pattern: subject }) },
  {
    name: "WebSearch",
    kind: "other",
    fields: ["query", "allowed_domains", "blocked_domains"],
    input: ({ subject }) => ({ query: subject }),
  },
  {
    name: "NotebookEdit",
    kind: "edit",
    fields: ["notebook_path", "new_source", "cell_id", "cell_type", "edit_mode"],
    input: ({ subject, content = "" }) => ({
      notebook_path: subject,
      new_source: content,
      cell_type: "code",
      edit_mode: "insert",
    }),
  },
  { name: "Skill", kind: "other", fields: ["skill", "args"], input: ({ subject }) => ({ skill: subject }) },
  {
    name: "Monitor",
    kind: "shell",
    fields: ["command", "description", "timeout_ms", "ws"],
    input: ({ subject }) => ({ command: subject, description: "Watch a command", timeout_ms: 60_000 }),
  },
  { name: "ExitPlanMode", kind: "other", input: ({ subject }) => ({ plan: subject }) },
  {
    name: "AskUserQuestion",
    kind: "other",
    input: ({ subject }) => {
      const options = ["Yes", "No"].map((label) => ({ label, description: label }));
      return { questions: [{ question: subject, header: "Question", options, multiSelect: false }] };
    },
  },
  ...Object.entries(SMALL_INPUTS).map(
    ([name, input]): Tool => ({ name, kind: "other", input: ({ subject }) => input(subject) }),
  ),
  ..."ExitWorktree CronDelete ReportFindings TaskStop ToolSearch Workflow".split(" ").map((name) => bareTool(name)),
];

export const MCP_TOOL: RegExp = /^mcp__(.+?)__(.+)$/;

export const aliases: Readonly<Record<string, readonly string[]>> = { Agent: ["Task"] };

export const otherToolNames: readonly string[] = [
  "Task",
  "PowerShell",
  "TodoWrite",
  "McpTaskCheck",
  "TaskGet",
  "TaskList",
  "TaskOutput",
  "KillShell",
  "TeamCreate",
  "TeamDelete",
  "LSP",
  "ListMcpResourcesTool",
  "ReadMcpResourceTool",
  "RemoteTrigger",
  "PushNotification",
  "Artifact",
  "StructuredOutput",
];

export const retiredTools: Readonly<Record<string, string>> = {
  MultiEdit: "Edit",
  NotebookRead: "Read",
  LS: "Bash",
  SlashCommand: "Skill",
};
