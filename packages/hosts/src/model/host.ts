import type { Call, EventRules, Outcome, Tool } from "./call.ts";
import type { Hook, HostName } from "./hook.ts";
import type { Launch, Session } from "./launch.ts";
import type { HookRun, RefusalRecipe, Reply } from "./reply.ts";

/** Everything that differs between coding agents, as data and pure functions. */
export interface Host {
  name: HostName;
  title: string;
  /** The command that starts it. */
  program: string;
  /** The release that these rules were checked against. */
  testedVersion: string;
  events: readonly EventRules[];
  /** Its built-in tools, the most used first. */
  tools: readonly Tool[];
  /** The variable that holds the project's folder in a hook's environment, if there is one. */
  projectVariable?: string;
  /** A shell word that gives the project's folder in a hook's command, correctly quoted. */
  projectWord: string;

  /** The tool of this name, an MCP server's included. */
  tool(name: string): Tool | undefined;
  mcpToolName(server: string, tool: string): string;
  /** False for a call that the host refuses by itself, before any hook sees it. */
  reachesHooks(call: Call, session: Session): boolean;
  /** Whether the hook's event, matcher and condition take this call. It doesn't look at `loaded`. */
  routes(hook: Hook, call: Call, session: Session): boolean;
  /** The hooks that the host starts for this call: loaded, routed and without its duplicates. */
  select(hooks: readonly Hook[], call: Call, session: Session): Hook[];
  /** What this hook gets on stdin, before it is serialised. */
  payload(hook: Hook, call: Call, session: Session): Record<string, unknown>;
  launch(hook: Hook, session: Session): Launch;
  readReply(hook: Hook, run: HookRun): Reply;
  /** The host's decision from the replies of all the hooks that ran, in their order. */
  decide(event: string, replies: readonly Reply[]): Outcome;
  refusal(event: string, reason: string): RefusalRecipe | undefined;
}
