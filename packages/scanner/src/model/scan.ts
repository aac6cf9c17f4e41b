import type { Discovery, DiscoveryOptions, ProjectConfig } from "@canarygate/config";
import type { Hook, HostName } from "@canarygate/hosts";
import type { Fault } from "./fault.ts";
import type { Finding } from "./finding.ts";
import type { Reading } from "./reading.ts";

export type Status = "alive" | "dead" | "overfire" | "misconfigured" | "unproven" | "observer";

export type ScanOptions = DiscoveryOptions;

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

/** One hook in a report. Paths are relative to the working directory where they lie below it. */
export interface HookReport {
  id: string;
  host: HostName;
  file: string;
  line: number;
  pointer: string;
  event: string;
  matcher: string;
  type: string;
  command: string;
  status: Status;
  /** A sentence on what the status rests on. */
  evidence: string;
  findings: Finding[];
  /** Why the user chose to leave it unproven. */
  skipped?: string;
}

export interface ScanReport {
  /** The version of this format. */
  version: 1;
  kind: "scan";
  hooks: HookReport[];
  findings: Finding[];
}
