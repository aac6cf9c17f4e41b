import type { Mask, StatusEvidence } from "@canarygate/shell";

export type CheckKind = "test" | "build" | "lint" | "type-check";

/** The project's files, by absolute path with `/` separators. */
export interface ProjectReader {
  /** The file's text, or undefined if it is missing or can't be read. */
  read(path: string): string | undefined;
  /** Spares reading a large lock file only to see that it is there. */
  exists?(path: string): boolean;
  /** The names in a folder. Without it, the scripts of a workspace's packages are judged by their names. */
  list?(path: string): string[];
  /** Without it, a git hook that is there is taken to run. */
  isExecutable?(path: string): boolean;
}

/** A project's own check. */
export interface CustomCheck {
  /** The first words of the command, in which `*` stands for any text: `./scripts/ci.sh`, `make verify-*`. */
  command: string;
  kind: CheckKind;
}

export interface CheckOptions {
  /** Where the command starts, as an absolute path. */
  cwd: string;
  /** The project's top folder. Default: `cwd`. */
  root?: string;
  home?: string;
  files: ProjectReader;
  custom?: readonly CustomCheck[];
  /** False leaves only the `custom` checks. */
  builtIn?: boolean;
  /** The command ran under `set -o pipefail`, though its text doesn't say so. */
  pipefail?: boolean;
}

/** `script`: the package script or make target that was called hides the status itself. */
export type CheckMask = Mask | "script";

/** `suspect`: the command failed, and the check is one of several parts that may be to blame. */
export type CheckOutcome = "pass" | "fail" | "suspect" | "unknown";

/** What one run of a check covers. */
export interface CheckScope {
  /** The files and folders that it was given, or else the folder that it ran in. `a/*` is `a` without its subfolders. */
  paths: string[];
  /** The arguments that leave out some of what lies there. */
  filters: string[];
  /** Those among them that pick tests by name. */
  names: string[];
  /** Checks of one kind and family can stand in for each other. Absent for a script that may run any tool. */
  family?: string;
  /** Absent if it may read any. */
  language?: string;
  /** What it can see: only its `paths`, their `package` and those that it depends on, or the whole `project`. */
  reach: "paths" | "package" | "project";
  /** It compiles the code and leaves out the files that hold only tests. */
  omitsTests?: true;
}

/** How much of a check's output reaches the end of the command line. An empty view is all of it. */
export interface OutputView {
  /** Only so many lines are kept from the start, or from the end. */
  head?: number;
  tail?: number;
  /** Lines are dropped. These are the summaries whose sign of failure would still get through. */
  keeps?: string[];
  /** Only the number of its lines is shown. */
  counted?: true;
  /** None of it is shown. */
  lost?: true;
  /** It could fail, or not run at all, without a word of that being shown. */
  mayBeMute?: true;
  /** Other commands print too. */
  shared?: true;
  /** It runs under a task runner that reports a failure in its last lines. */
  announced?: true;
  /** It is one of several runs that go on after a failure, so one run's summary says nothing of the others. */
  carriesOn?: true;
  /** It was asked for a coverage threshold, whose verdict is no part of its summary. This is the threshold's id. */
  threshold?: string;
  /** A task runner around all of that would report such a failure in its last lines, whatever was cut before them. */
  reported?: boolean;
  /** Checks with the same number are steps of one script, which stops at the first to fail. */
  script?: number;
}

export interface FoundCheck {
  /** Never from the command's text: `vitest`, `cargo clippy`, `test script`, `custom check 2`. */
  name: string;
  /** A pass vouches for all of them. A failure is of the first. */
  kinds: CheckKind[];
  /** Where it ran, with `/` separators. Absent when only a run could tell. */
  folder?: string;
  /** Absent if `folder` is. */
  scope?: CheckScope;
  view: OutputView;
  /** Exit status 0 of the whole command proves that this check passed. */
  zeroProvesSuccess: boolean;
  /** Whose failure a non-zero status is: its `own`, `shared` with other suspects, or `unrelated` to it. */
  failure: StatusEvidence["failure"];
  /** Present whenever `zeroProvesSuccess` is false. `background` means that `&` left it running. */
  mask?: CheckMask;
  /**
   * What later parts of the same command write, as absolute paths or globs. A folder stands for any file below it, and is given
   * when the files aren't known. The caller knows which of them matter: a log that git ignores doesn't.
   */
  laterWrites: string[];
}
