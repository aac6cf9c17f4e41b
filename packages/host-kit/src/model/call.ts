/** One event for hooks to judge, in the host's own names. */
export interface Call {
  event: string;
  tool?: string;
  input?: Record<string, unknown>;
  prompt?: string;
  /** Payload fields that replace or add to the host's usual ones, such as `stop_hook_active`. */
  fields?: Record<string, unknown>;
}

/** A user's prompt, the tool calls that followed it, and the agent's last message. */
export interface Turn {
  prompt: string;
  calls: Call[];
  message: string;
}

/** What a host does with a call. On a stop event, `block` means "keep working". */
export type Outcome = "allow" | "block" | "ask";

export type ToolKind = "shell" | "write" | "edit" | "read" | "find" | "fetch" | "agent" | "mcp" | "other";

/** A tool call's arguments, in terms that hold on every host. */
export interface ToolArguments {
  /** The command, path, URL, pattern or prompt that the call is about. */
  subject: string;
  /** The text that the call writes. */
  content?: string;
  /** The text that an edit replaces. */
  replaces?: string;
  /** The call removes the file. Only for a tool that `canDelete`. */
  deletes?: boolean;
}

export interface Tool {
  name: string;
  kind: ToolKind;
  /** Every key that its input can have. Absent where that isn't known. */
  fields?: readonly string[];
  /** The values that the host takes, for the keys that have only a few. */
  choices?: Record<string, readonly string[]>;
  /** It edits files, and can remove one too. */
  canDelete?: boolean;
  /** Its whole input is one text, which a `Call` holds under the key `text`. */
  takesText?: boolean;
  /** The input that a model would send. */
  input(args: ToolArguments): Record<string, unknown>;
}

export type EventRole =
  "before-tool" | "permission" | "after-tool" | "prompt" | "stop" | "subagent-stop" | "session-start" | "other";

/** The top-level keys under which a payload has the parts that all hosts send. */
export interface PayloadKeys {
  /** The event's name. Absent where it isn't sent. */
  event?: string;
  tool: string;
  input: string;
  /** The path of the transcript. */
  transcript: string;
  /** True on a stop that follows a refused one. */
  retry: string;
  /** The kind of subagent that is at work. */
  agent: string;
}

export interface EventRules {
  name: string;
  role: EventRole;
  /** A refusal prevents the action, only reaches the model after the fact, or does nothing. */
  refusal: "prevents" | "feedback" | "ignored";
  /** Whether its payload names a tool. */
  hasTool: boolean;
  /** Every top-level key that its payload can have. Absent where that isn't known. */
  fields?: readonly string[];
  /** The payload key that matchers are tested against. Absent where the host ignores them. */
  matcherOn?: string;
  /** Every value that this key can have, where they are a known set. */
  matcherValues?: readonly string[];
  /** What every such value looks like, where they are too many to list. */
  matcherShape?: RegExp;
  /** Further names by which this event's matchers know the tools. */
  toolAliases?: readonly string[];
  /** On stop events, the key that holds the agent's last message. If `fields` lacks it, hooks don't get it. */
  messageField?: string;
  /** On other events than the prompt's own, the key within which a call's `prompt` arrives. */
  promptField?: string;
}
