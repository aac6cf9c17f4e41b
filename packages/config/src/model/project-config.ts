import type { Call, Path, Position } from "@canarygate/hosts";
import type { GuardConfig } from "./guard-config.ts";

/** A shell command, or a call. `event` defaults to the gate's own. */
export type DeclaredCall = string | DeclaredEvent;

export type DeclaredEvent = Partial<Call>;

/** A state of the project, built in isolation. */
export interface DeclaredState {
  /** The branch to be on. */
  branch?: string;
  /** Path to text. Null removes the file. */
  files?: Record<string, string | null>;
  /** Paths to stage, once `files` are written. */
  staged?: string[];
  /** Commits everything, once `files` are written, so that the tree is clean. */
  commit?: boolean;
  /** What stand-ins for test runners, builds and linters report. */
  checks?: "pass" | "fail";
  env?: Record<string, string>;
}

/** Each step is an event for the hooks that take it, or a change of state. The last step is the call to judge. */
export interface DeclaredSequence {
  steps: Array<DeclaredCall | { state: DeclaredState }>;
}

export type DeclaredCanary = DeclaredCall | (DeclaredEvent & { state: DeclaredState }) | DeclaredSequence;

export interface DeclaredGate {
  blocks?: DeclaredCanary[];
  allows?: DeclaredCanary[];
  /** The state in which this gate blocks. */
  state?: DeclaredState;
  /** Why it can't be proven. It stays unproven, but no longer fails the run. */
  skip?: string;
}

/** `.canarygate.json`. */
export interface ProjectConfig {
  audit?: { gates?: Record<string, DeclaredGate> };
  guard?: GuardConfig;
}

export interface ConfigProblem {
  /** `invalid` voids the file. What is `misspelt` or an `unknown-key` is left out, and the rest applies. */
  kind: "invalid" | "misspelt" | "unknown-key";
  /** The key that it concerns. Empty for the whole file. */
  path: Path;
  message: string;
  position: Position;
}

export interface ProjectConfigResult {
  /** Absent if there is none. */
  file?: string;
  /** Without its unknown keys. Empty if anything is `invalid`. */
  config: ProjectConfig;
  problems: ConfigProblem[];
  /** Where the key at this path stands. */
  locate(path: Path): Position;
}
