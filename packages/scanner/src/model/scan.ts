import type { Discovery, DiscoveryOptions, ProjectConfig } from "@canarygate/config";
import type { Hook } from "@canarygate/hosts";
import type { Reading } from "@canarygate/reading";
import type { Fault } from "./fault.ts";

export type ScanOptions = DiscoveryOptions;

/** What `scan` and `inspect` take. `home` and `env` are by default those of this process. */
export type ScanRequest = Omit<ScanOptions, "home" | "env"> & Partial<Pick<ScanOptions, "home" | "env">>;

export interface ScannedHook {
  hook: Hook;
  reading: Reading;
  /** Errors first, then by position. */
  faults: Fault[];
}

/** All that reading shows, in the detail that running the hooks needs. Paths are absolute. */
export interface Inspection extends Omit<Discovery, "hooks" | "problems"> {
  config: ProjectConfig;
  hooks: ScannedHook[];
  /** Those that belong to no single hook. */
  faults: Fault[];
}
