import type { DeclaredEvent, DeclaredGate } from "@canarygate/config";
import type { Hook } from "@canarygate/hosts";
import type { LaunchOptions } from "@canarygate/launch";

export interface Progress {
  done: number;
  total: number;
  /** The hook that was last started. */
  id: string;
}

export interface AuditOptions extends LaunchOptions {
  /** Probe only the hook with this id, and list every launch. */
  hook?: string;
  marker?: string;
  /** Canaries for hooks that `.canarygate.json` says nothing about. */
  declare?: (hook: Hook) => DeclaredGate | undefined;
  onProgress?: (progress: Progress) => void;
}

export interface ExplainOptions extends LaunchOptions {
  /** A shell command, or a call in a host's own names. */
  call: string | DeclaredEvent;
  /** Send it to the hook with this id, as if that were the only one. */
  hook?: string;
}
