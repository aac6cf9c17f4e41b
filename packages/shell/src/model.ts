/** Text after expansion. Where it is not `exact`, the expansions that only a run could settle stand as written. */
export interface Text {
  text: string;
  exact: boolean;
}

export interface Argument extends Text {
  /** It holds an unquoted `*`, `?` or `[…]`, which the shell would match against files. */
  glob?: true;
}

export type Variables = Readonly<Record<string, string | undefined>>;

export interface ShellOptions {
  /** Where the command starts. Paths are joined to it with `/`. Default: `.`, which keeps them relative. */
  cwd?: string;
  /** What `~` and `$HOME` stand for. */
  home?: string;
  /** What `$(git rev-parse --show-toplevel)` stands for. */
  repositoryRoot?: string;
  variables?: Variables;
  /** Read the command as if `set -o pipefail` came first. */
  pipefail?: boolean;
}

/** Why an overall status of 0 says nothing about a command's own. */
export type Mask =
  "background" | "substitution" | "pipe" | "negated" | "or" | "condition" | "sequence" | "conditional" | "unreadable";

/** What the whole command line's exit status proves about one command in it. */
export interface StatusEvidence {
  /** An overall 0 proves that it ran and returned 0. */
  zeroProvesSuccess: boolean;
  /** An overall 0 proves that it ran, if commands such as `cd` succeeded. */
  zeroProvesRan: boolean;
  /** Whose failure an overall non-zero status is: its `own`, `shared` with other suspects, or `unrelated` to it. */
  failure: "own" | "shared" | "unrelated";
  /** Present whenever `zeroProvesSuccess` is false. */
  mask?: Mask;
}

/** A program or builtin, with its wrappers taken off. */
export interface Invocation {
  /** The file name alone: `git` for `/usr/bin/git`. */
  program: string;
  /** The program as it was written. */
  path: string;
  args: Argument[];
  /** Outermost first: `["sudo", "timeout", "bash"]`. */
  wrappers: string[];
  /** Variables set for this command alone, before it or through `env`. */
  environment: Record<string, string>;
  /** Where it runs, after any `cd`. Absent when only a run could tell. */
  folder?: string;
}

export interface RunCommand extends Invocation, StatusEvidence {
  /** The commands in the next stage of its pipeline, as indexes into `commands`. */
  pipedInto: number[];
  /** The file or device that each stream is redirected to, if any. */
  stdout?: string;
  stderr?: string;
}

interface WriteBase {
  /** Joined to the folder that the command runs in. */
  path: string;
  /** `glob`: `path` is a pattern. `unknown`: part of it, or the folder, is settled only at run time. */
  pathKind: "literal" | "glob" | "unknown";
  /** The command that does it, as an index into `commands`. */
  command: number;
}

/** One step of an in-place edit. */
export interface TextChange {
  /** What is looked for, with regex escapes taken off. Empty for an insertion or a line number. */
  from: string;
  /** What is put there. Empty for a deletion. */
  to: string;
  /** It deletes, replaces or adds whole lines, not just the match. */
  wholeLines: boolean;
  source: EditCommand;
}

/** A sed or Perl command as it was written, for a caller that applies it to a file's text. */
export interface EditCommand {
  command: "s" | "d" | "a" | "i" | "c";
  dialect: "basic" | "extended" | "perl";
  /** These three come with `s`. */
  pattern?: string;
  replacement?: string;
  flags?: string;
  /** None, one or a range: `5`, `$`, `+2`, `/regex/`. A command with none takes those of the `{ }` around it. */
  addresses: string[];
  negated: boolean;
}

/** Output that is the text of files, joined and then changed: `cat a b`, `sed 1d a`, `head -5 a`. */
export interface Filter {
  files: string[];
  changes: TextChange[];
}

export type WriteEffect =
  /** `content` is absent when it is the output of a program that we can't predict, and `partial` when some is. */
  | { kind: "write"; append: boolean; content?: Text; partial?: true; filter?: Filter }
  | { kind: "edit"; changes: TextChange[] }
  | { kind: "remove"; recursive: boolean }
  /** `path` is the destination. Only the disk can tell whether a bare name there is a folder to put `from` in. */
  | { kind: "move" | "copy"; from: string }
  /** Files below `path` change in ways that the command line doesn't spell out: `git stash`, `patch`, `tar -x`. */
  | { kind: "unspecified"; content?: Text };

export type FileWrite = WriteBase & WriteEffect;

export interface Analysis {
  /** In the order in which they start. A bare redirect or assignment is a command with an empty `program`. */
  commands: RunCommand[];
  writes: FileWrite[];
  /** False after a syntax error or past a limit: the lists may then be short, and no status proves anything. */
  complete: boolean;
  /** Present where a limit is the cause. */
  limited?: true;
}
