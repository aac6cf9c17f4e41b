import type { LoadFault } from "./fault.ts";

export type HostName = "claude" | "codex" | "gemini" | "copilot";

/** Lines and columns count from 1. */
export interface Position {
  file: string;
  line: number;
  column: number;
}

export type Scope = "managed" | "user" | "project" | "local" | "plugin" | "skill" | "agent" | "flag";

/** One handler in a settings file, whether or not the host would load it. Paths are absolute. */
export interface Hook {
  /** `Event[matcher]#n`, with a source prefix only where two would collide. */
  id: string;
  host: HostName;
  scope: Scope;
  file: string;
  /** The handler's JSON pointer in its file. */
  pointer: string;
  /** Where its command stands, or else the handler. */
  position: Position;
  /** As written, even if the host has no such event. */
  event: string;
  /** As written, or empty. One that is no string is given as JSON. */
  matcher: string;
  /** Where the matcher is written, if it is. */
  matcherAt?: { pointer: string; position: Position };
  type: string;
  /** The shell command or program. For other handler types, their URL, prompt or tool. */
  command: string;
  /** Present where the host starts `command` as a program, with no shell. */
  args?: string[];
  /** A further filter that the host applies to calls, such as Claude Code's `if`. */
  condition?: string;
  /** The limit that the host applies, its default included. */
  timeoutMs: number;
  /** The host doesn't wait for its reply. */
  background: boolean;
  /** In the background, its refusal still wakes the model. */
  wakes?: boolean;
  /** If such a hook takes a call, all that take it run in order, each on the input as rewritten so far. */
  sequential?: boolean;
  /** The name of the skill or agent outside of which it doesn't apply. */
  onlyWithin?: string;
  /** The agent that the settings make the whole session run as. */
  mainAgent?: string;
  /** The folder of the plugin, extension or skill that it belongs to. */
  root?: string;
  /** The id of that plugin, where the host names other things after it. */
  plugin?: string;
  /** How that plugin's MCP servers are started, which happens with the session. */
  servers?: Array<Pick<Hook, "command" | "args">>;
  /** The project's folder, on a host that takes it to be another than the starting one. */
  projectDir?: string;
  /** It stands in a file of another host, which this one loads too. */
  borrowed?: boolean;
  /** Its plugin's source is the project. It is audited as if it were installed, but the host won't load it unasked. */
  uninstalled?: boolean;
  /** Variables that the settings, a `.env` file, the handler or its plugin add to the environment. */
  env: Record<string, string>;
  /** The handler as written. */
  handler: Record<string, unknown>;
  /** False where the host would never start it from here. `problems` then says why. */
  loaded: boolean;
  /** Its own load faults, and those of its file that keep it from loading. */
  problems: LoadFault[];
}
