import type { HookRun } from "@canarygate/hosts";
import type { Relocation } from "./relocation.ts";

export type Environment = Record<string, string | undefined>;

export type IsolationMode = "auto" | "sandbox" | "copy";

export interface IsolationReport {
  /** `none` where no hook was run. */
  kind: "sandbox" | "copy" | "none";
  /** What it is made of and what it holds back, in a few words. */
  detail: string;
}

/** What to protect, and what hooks need to see. Paths are absolute. */
export interface Site {
  project: string;
  home: string;
  env: Environment;
  platform: NodeJS.Platform;
  /** Scripts and data that the hooks use, wherever they lie. */
  files: readonly string[];
  /** Node packages and their programs that the hooks use. */
  packages: readonly string[];
  /** The names of the programs that the hooks may start. A link on the PATH is followed to each. */
  commands?: readonly string[];
  /** Folders of installed programs that must be visible, but are never copied. */
  programs?: readonly string[];
  /** The user has trusted the project, so its hooks may read the credentials in the home. */
  trusted?: boolean;
  /** Lets the processes in a workspace reach each other on 127.0.0.1. */
  loopback?: boolean;
  signal?: AbortSignal;
}

/** A program to start. Paths are the workspace's own. */
export interface Command {
  program: string;
  args: readonly string[];
  cwd: string;
  env: Environment;
}

export interface Job extends Command {
  input: string;
  timeoutMs: number;
  /** Wait until its children close their output too. */
  waitsForOutput?: boolean;
}

export interface JobResult extends HookRun {
  durationMs: number;
  /** It wrote more than is kept. */
  truncated: boolean;
}

/** A fresh view of the project and home, whose changes are thrown away. */
export interface Workspace extends Relocation {
  /** The user's environment, less secrets, pointing into the workspace. */
  env: Environment;
  /** A folder at the same path inside and outside, for hooks to leave traces in. Never write to it from outside. */
  traces: string;
  /** The command that starts this one inside, for callers that manage the process themselves. */
  enter(command: Command): Command;
  run(job: Job): Promise<JobResult>;
  /** Takes the real paths. Null removes a file, and text that replaces one keeps its mode. */
  write(files: readonly FileChange[]): Promise<void>;
  /** Lends the same workspace with the project at a path that has a space in it. */
  atSpacedPath<Result>(use: (view: Workspace) => Promise<Result>): Promise<Result>;
  /** Gives a function that tells whether nothing has been written or left running since. A second write to a file may go unseen. */
  watch(): () => boolean;
  /** Ends every process that was started in it. */
  dispose(): Promise<void>;
}

export interface FileChange {
  path: string;
  /** Absent to leave the content as it is. */
  text?: string | null;
  executable?: boolean;
  /** Its time of last change, in seconds since 1970. */
  modified?: number;
}

export interface Isolation {
  report: IsolationReport;
  /** Hooks can reach neither the network nor the user's files. */
  confines: boolean;
  /** Hooks see the whole project and home, and not only a part. */
  whole: boolean;
  /** The real paths of the credentials that hooks don't see. What a hook does for want of one proves nothing. */
  hidden: readonly string[];
  /** A folder of ours that hooks can read at the same path, for stand-ins and transcripts. */
  shelf: string;
  open(): Promise<Workspace>;
  dispose(): Promise<void>;
}

export const SPACED_FOLDER = "my project";
