/** The files that a command would run on. Both readers take absolute paths. */
export interface Workspace {
  /** Where the command starts. */
  cwd: string;
  /** What `~` and `$HOME` stand for. */
  home?: string | undefined;
  /** What `$(git rev-parse --show-toplevel)` stands for. */
  repositoryRoot?: string | undefined;
  /** A file's text, or undefined if there is no such file. */
  read(path: string): string | undefined;
  /** The names in a folder, or undefined if there is no such folder. */
  list(path: string): readonly string[] | undefined;
  /** Called where a limit keeps part of the command from being worked out. */
  onLimit?(): void;
}
