/** One file's whole text before and after. `before` is absent if the file is created, `after` if it is deleted. */
export interface FileChange {
  /** Relative to the project, because folder names such as `test` and `vendor` have a meaning. */
  path: string;
  before?: string | undefined;
  after?: string | undefined;
}
