import type { FoundCheck } from "@canarygate/toolchain";

export interface ShellCall {
  command: string;
  folder: string;
}

export interface CommandReading {
  checks: FoundCheck[];
  formats: boolean;
  /** It leaves something running with `&`. */
  detaches: boolean;
  isServer: boolean;
}
