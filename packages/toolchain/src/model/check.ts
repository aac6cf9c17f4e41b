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

export interface FoundCheck {
  /** Never from the command's text: `vitest`, `cargo clippy`, `test script`, `custom check 2`. */
  name: string;
  /** A pass vouches for all of them. A failure is of the first. */
  kinds: CheckKind[];
  /** Where it ran, with `/` separators. Absent when only a run could tell. */
  folder?: string;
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
