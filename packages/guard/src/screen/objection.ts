import type { FileChange } from "@canarygate/patterns";

/** A reason not to let a tool call through as it is. */
export interface Objection {
  rule: string;
  path: string;
  /** Names it in the config's list of allowed findings. Absent for what can't be allowed. */
  id?: string;
  /** The user may overrule it. */
  ask: boolean;
  text: string;
}

/** A change whose `path` is relative to its work tree, or absolute if it lies outside the project. */
export interface PlacedChange extends FileChange {
  file: string;
  /** The work tree that holds it. */
  root?: string;
}
