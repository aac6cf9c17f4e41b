export interface Replacement {
  old: string;
  new: string;
  all?: boolean;
}

/** What an editing tool does to one file. Paths are absolute. */
export type FileEdit = { path: string } & (
  | { kind: "write"; text: string }
  | { kind: "replace"; replacements: Replacement[]; movedTo?: string }
  /** New source for a notebook's cell. `cell` names the one that it replaces, if any. */
  | { kind: "cell"; text: string; cell?: string }
  | { kind: "delete" }
);

export type ToolAction =
  | { kind: "shell"; command: string; folder: string }
  | { kind: "edit"; edits: FileEdit[] }
  /** A tool of an MCP server, which may write any file. */
  | { kind: "mcp" };

/** How a shell command ended. */
export interface CommandResult {
  /** Absent unless the host has really reported it. */
  exitCode?: number;
  output: string;
  /** The command runs on, and the host will report its end under this id. */
  task?: string;
  /** The command runs on, and its end will never be reported. */
  detached?: true;
}

export interface EndedTask {
  task: string;
  exitCode?: number;
  /** Where the host has saved what it printed. */
  outputFile?: string;
}

export type EventDetail =
  /** `fresh` is false where a running session only starts over with less context. */
  | { kind: "session-start"; fresh: boolean }
  /** `fromUser` is false for what the host or another agent sends in the user's place. */
  | { kind: "prompt"; text: string; fromUser: boolean; endedTasks: EndedTask[] }
  | { kind: "before-tool"; action: ToolAction; call?: string }
  /** `result` is a function because some hosts keep the exit status in a file. */
  | { kind: "after-tool"; action: ToolAction; call?: string; result(): CommandResult }
  | { kind: "stop"; message: string };

export type EventKind = EventDetail["kind"];
export type ToolEventKind = "before-tool" | "after-tool";

/** A hook's payload, in terms that hold on every host. */
export type GuardEvent = EventDetail & {
  /** The host's own name for the event. */
  hook: string;
  session: string;
  cwd: string;
};

/** What the guard says. An empty answer lets things take their course, and never grants a permission. */
export interface GuardAnswer {
  /** Refuses the tool call or the stop. With `ask`, the user may overrule it. */
  refusal?: { reason: string; ask?: boolean };
  /** For the agent. */
  note?: string;
  /** For the user. */
  warning?: string;
}
