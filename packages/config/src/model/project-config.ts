import type { Path, Position } from "@canarygate/hosts";
import type { DeclaredGate } from "./audit-schema.ts";
import type { CoverageConfig } from "./coverage-schema.ts";
import type { GuardConfig } from "./guard-schema.ts";

/** `.canarygate.json`. */
export interface ProjectConfig {
  audit?: { gates?: Record<string, DeclaredGate> };
  coverage?: CoverageConfig;
  guard?: GuardConfig;
}

export interface ConfigFault {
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
  problems: ConfigFault[];
  /** Where the key at this path stands. */
  locate(path: Path): Position;
}
