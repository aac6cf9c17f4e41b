/** Something that a command runs on its caller's behalf: a package script, a make target, a launched program. */
export interface Task {
  /** What the project calls it. The name tells its kind where the source doesn't. */
  name?: string;
  /** Shell code. Absent if it can't be read. */
  source?: string;
  folder: string | undefined;
  /** The project has no such task, so a failure only means that. */
  missing?: boolean;
  /** The runner exits 0 even if the task fails, as `make -i` does. */
  statusIgnored?: boolean;
  /** The command does more than run this task, so its failure need not be the task's. */
  oneOfSeveral?: boolean;
  /** The runner goes on to other tasks if this one fails, and doesn't report that at its end. */
  carriesOn?: boolean;
  /** It runs in a container, where a path means another file. */
  container?: boolean;
  /** It runs the tests in this file alone. */
  testFile?: string;
}

/** The tasks that a command stands for, all of which must succeed. Undefined if it is not that sort of command. */
export type Delegation = Task[] | undefined;
