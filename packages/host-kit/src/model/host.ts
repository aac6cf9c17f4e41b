import type { Call, EventRules, Outcome, PayloadKeys, Tool, Turn } from "./call.ts";
import type { Hook, HostName } from "./hook.ts";
import type { Launch, Session } from "./launch.ts";
import type { Loaded, LoadRequest } from "./load.ts";
import type { Condition, Matcher } from "./matcher.ts";
import type { PermissionDecision, PermissionRule } from "./permission.ts";
import type { HookRun, RefusalRecipe, Reply } from "./reply.ts";

/** Where a host keeps one user's own things. */
export interface UserPaths {
  /** The folder of the user's settings. */
  settings: string;
  /** The files that hold its logins and keys. */
  credentials: string[];
  /** The folder into which it downloads plugins. It replaces their files at every update. */
  plugins: string;
}

/** What decides where a host keeps a session's files. */
export type SessionPlace = Pick<Session, "id" | "startDir" | "home" | "env">;

/** Everything that differs between coding agents, as data and pure functions. */
export interface Host {
  name: HostName;
  title: string;
  /** The command that starts it. */
  program: string;
  npmPackage: string;
  /** The release that these rules were checked against. */
  testedVersion: string;
  /** Its folder in a project, with forward slashes. */
  folder: string;
  /** The variable that moves the user's own settings. */
  homeVariable: string;
  /** The file in that folder where people usually put hooks. */
  settingsFile: string;
  /** Matches the paths, with forward slashes, of its settings files outside such a folder. */
  otherFiles: RegExp;
  /** It also loads another host's files. Its hooks then give way, so that the other host's keep their ids. */
  borrows?: boolean;
  /** The key of a handler's time limit, and its unit. */
  timeoutKey: string;
  timeoutUnit: "seconds" | "milliseconds";
  /** The exit code with which a script refuses on purpose. `refusal` says on which events it counts. */
  refusalExit: number;
  events: readonly EventRules[];
  keys(event: string): PayloadKeys;
  /** Its built-in tools, the most used first. */
  tools: readonly Tool[];
  /** Further names that a matcher may rightly use: aliases, and tools that only some set-ups have. */
  otherToolNames: readonly string[];
  /** Names that only some models' calls have, each with the default model's name for that tool. */
  toolsOfOtherModels?: Readonly<Record<string, string>>;
  /** Names that no call has in this version, each with the one to use. */
  retiredTools: Readonly<Record<string, string>>;
  /** The variable that holds the project's folder in a hook's environment, if there is one. */
  projectVariable?: string;
  /** A shell word that gives the project's folder in a hook's command, correctly quoted. */
  projectWord: string;

  userPaths(user: Pick<Session, "home" | "env">): UserPaths;
  /** Every hook that the host would find from a folder, and what it would make of each. */
  load(request: LoadRequest): Loaded;
  readMatcher(event: string, matcher: string): Matcher;
  /** Absent where handlers have no `condition`. */
  readCondition?(condition: string): Condition;
  /** The tool of this name, an MCP server's included. */
  tool(name: string): Tool | undefined;
  mcpToolName(server: string, tool: string): string;
  /** Whether the host refuses this call whatever its hooks and rules say. */
  refusesItself(call: Call, session: Session, rules: readonly PermissionRule[]): boolean;
  /** False for a call that no hook ever sees, mostly because the host refuses it. A file to edit is taken to exist. */
  reachesHooks(call: Call, session: Session, rules?: readonly PermissionRule[]): boolean;
  /** Whether the hook's event, matcher and condition take this call. It doesn't look at `loaded`. */
  routes(hook: Hook, call: Call, session: Session): boolean;
  /** The hooks that the host starts for this call: loaded, routed and without its duplicates. */
  select(hooks: readonly Hook[], call: Call, session: Session): Hook[];
  /** What this hook gets on stdin, before it is serialised. */
  payload(hook: Hook, call: Call, session: Session): Record<string, unknown>;
  /** The text of its transcript file after one turn, in which every call succeeded with no output. */
  transcript(turn: Turn, session: Session): string;
  /** Where it keeps that file. */
  transcriptFile(session: SessionPlace): string;
  launch(hook: Hook, session: Session): Launch;
  readReply(hook: Hook, run: HookRun): Reply;
  /** The host's decision from the replies of all the hooks that ran, in the order that they finished. */
  decide(event: string, replies: readonly Reply[]): Outcome;
  /**
   * What its permission rules do with a call, apart from any hook. Undefined where none denies or asks. With `realPath`, a
   * rule on a file also covers the links to it.
   */
  permission(
    rules: readonly PermissionRule[],
    call: Call,
    session: Session,
    realPath?: (path: string) => string,
  ): PermissionDecision | undefined;
  refusal(event: string, reason: string): RefusalRecipe | undefined;
}
