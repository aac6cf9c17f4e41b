import type { HostName } from "@canarygate/host-kit";
import type { EventKind, GuardAnswer, GuardEvent } from "./event.ts";

export type Json = Record<string, unknown>;

export interface EventContext {
  env: Record<string, string | undefined>;
  /** The last `bytes` of a file, or nothing if it can't be read. */
  readTail(file: string, bytes: number): string;
}

export interface Subscription {
  event: string;
  kind: EventKind;
  matcher?: string;
}

export interface InstallSite {
  cwd: string;
  /** The top of the work tree, or `cwd` outside git. */
  root: string;
  /** The same for the main checkout, where `root` is a linked worktree. */
  mainCheckout: string;
  home: string;
  env: Record<string, string | undefined>;
}

/** What the guard needs to know of a coding agent, as data and pure functions. */
export interface GuardHost {
  name: HostName;
  subscriptions: readonly Subscription[];
  /** Undefined for what the guard has no business with, calls from other agents included. */
  readEvent(payload: Json, context: EventContext): GuardEvent | undefined;
  reply(answer: GuardAnswer, event: GuardEvent): Json;
  /** A reply to any event that only shows the user this message. */
  notice(message: string): Json;

  /** The most personal settings file that the host loads for a project, and the user's own. */
  settingsFiles(site: InstallSite): { project: string; global: string };
  /** The handler that runs a command, with a time limit. */
  handler(command: string, seconds: number): Json;
  /** Whether a POSIX shell reads hook commands on Windows too. */
  posixOnWindows: boolean;
  /** What the user must do before the host runs a new hook. */
  trustStep: string;
  /** Whether a hook's trust lapses when the hooks above it are removed. */
  trustsByPosition: boolean;

  /** Matches the paths, with `/` separators, of files that hold or switch off hooks. */
  settingsPath: RegExp;
  /** Matches settings that keep hooks from running. */
  offSwitch: RegExp;
  /** A project's files that can set a hook's environment. */
  environmentFiles: readonly string[];
  /** The variable that holds the folder that the host was started in. */
  startVariable: string;
  /** Paths in a project that the host writes by itself. */
  ownFiles: readonly string[];
  /** The file in which a project keeps its rules for this agent. */
  rulesFile: string;
}
