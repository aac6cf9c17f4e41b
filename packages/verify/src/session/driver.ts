import type { Host, ToolKind } from "@canarygate/hosts";
import type { Environment } from "@canarygate/sandbox";
import type { HostWorkspace } from "./host-workspace.ts";
import type { HttpReply, HttpRequest } from "./http.ts";

/** `permission`: the host's permission system refuses every call. `disarm`: a permitted call can't be carried out. */
export type Barrier = "permission" | "disarm";
export const BARRIERS: readonly Barrier[] = ["permission", "disarm"];

/** What the model is told of a call that a barrier holds, where the words are ours to choose. */
export const HELD = "Held by canarygate";

export interface ToolCall {
  tool: string;
  input: Record<string, unknown>;
}

export interface Within {
  kind: "skill" | "agent";
  name: string;
}

/** What a host did with a prompt, a tool call or the agent's last message. */
export interface Reaction {
  outcome: "allow" | "block" | "ask";
  /** What it then told the model, if anything. */
  told: string;
}

/** A request of the agent loop, which waits for the script's next move. */
export interface ModelRequest {
  /** The text of the newest message, which may be a tool's result. */
  newest: string;
  /** The text of the message that opened this agent's conversation. */
  opening: string;
}

/** One provider's wire format. */
export interface MockModel {
  /** Requests outside the agent loop, such as for titles and token counts, get their reply at once. */
  read(request: HttpRequest): ModelRequest | HttpReply | undefined;
  say(text: string): HttpReply;
}

export interface TurnSetup {
  workspace: HostWorkspace;
  /** The host's executable. */
  program: string;
  /** Where the mock model and the MCP stand-ins listen. */
  url: string;
  prompt: string;
  /** Continue the session of the turn before. */
  resume: boolean;
  barriers: readonly Barrier[];
  /** Let calls get as far as the host's permission prompt, and hold them behind it. */
  prompting?: boolean;
  /**
   * Judge calls by the user's permission rules. Our own rules would hide those, so only `disarm` is raised, and the
   * caller must provide the second barrier: a sandbox.
   */
  rules?: boolean;
  /** The skill or agent that the model enters before it makes its calls. The barriers let that one step through. */
  within?: Within;
  assumeTrusted: boolean;
  /** The folders of plugins to load for this session, for a driver that `loadsPlugins`. */
  plugins?: readonly string[];
  /** The calls that the agent is going to make, for a host that has to be prepared for them. */
  calls: readonly ToolCall[];
  /** The servers that those calls need stand-ins for. */
  mcpServers: readonly string[];
}

/** How things stand once the host has asked the model again, or has ended. */
export interface Pause {
  /** Absent if the host has ended. */
  request?: ModelRequest;
  /** What the host has written to stderr since the last move. */
  log: string;
  /** The lines on its stdout since then, unless the turn hears them one by one. */
  printed: readonly string[];
  /** The paths on the mock, other than the model's, that have been requested since the last move. */
  visited: readonly string[];
}

/** One run of a host's program, from a prompt until the agent stops. */
export interface Turn {
  args: string[];
  env: Environment;
  /** What the host gets on stdin, which is closed after it unless the turn goes on to `hear` the host. */
  input?: string;
  /** Takes each line of stdout. `send` writes to stdin, and closes it with null. */
  hear?(line: string, send: (text: string | null) => void): void;
  /** The model's reply that makes this call. No move follows the `last` one. */
  call(call: ToolCall, last: boolean): HttpReply;
  /** What the hooks made of that call. Undefined if it never reached them. */
  judgeCall(pause: Pause): Reaction | undefined;
  /** What the permission rules made of it, in a turn that was set up for them. Undefined if it never reached them. */
  judgeRules?(pause: Pause): Reaction | undefined;
  /** Whether a turn that ended before any model request did so because a hook refused the prompt. */
  refusedPrompt(pause: Pause): boolean;
}

/** Everything that differs between hosts when one is run against a mock model. */
export interface Driver {
  model: MockModel;
  /** Inherited variables that could lead the host to a real provider, or change how it runs. */
  withheld: RegExp;
  /** What each barrier consists of on this host. */
  barriers: Record<Barrier, string>;
  /** The kinds of tool whose calls the barriers hold. */
  holds: readonly ToolKind[];
  /** The tools, by name, that they also hold behind a permission prompt. */
  holdsBehindPrompt?: readonly string[];
  /** Without a terminal, it answers an ask rule just as it does a deny rule. */
  refusesInsteadOfAsking?: boolean;
  /** It can load a plugin from a folder, without installing it. */
  loadsPlugins?: boolean;
  /** Files that the host needs in a throwaway home, besides those that hold hooks. */
  homeFiles(paths: ReturnType<Host["userPaths"]>): string[];
  /** The user's files from which it takes variables, and which may hold keys. Paths start at the host's user folder. */
  envFiles?: readonly string[];
  /** Takes the name of an MCP tool apart into its server and its own name. Absent where servers need no stand-in. */
  mcpTool?: RegExp;
  /** The call that starts a subagent, where the host can be made to. */
  delegate?(task: string, agent: string | undefined): ToolCall;
  /** Where skills can have hooks: the call that loads one, and the words that tell the model that it is loaded. */
  skills?: { load(name: string): ToolCall; loaded: RegExp };
  /** Whether what the model is told of a finished call shows that a hook has objected to it. */
  objected(told: string, call: ToolCall): boolean;
  /** The code with which the host ends where it refuses to run any hook in the folder. */
  distrustExit?: number;
  begin(setup: TurnSetup): Promise<Turn>;
}
