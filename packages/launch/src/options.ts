import type { IsolationMode } from "@canarygate/sandbox";
import type { ScanOptions } from "@canarygate/scanner";

export interface LaunchOptions extends ScanOptions {
  isolation?: IsolationMode;
  /** The longest that one launch may take, where the hook's own limit is longer. */
  timeoutMs?: number;
  /** Run observers even without a sandbox. */
  observers?: boolean;
  /** Also look for a call that each hook after a tool objects to, so that `verify` has one to play. */
  feedback?: boolean;
  /** Asked once before the hooks of an untrusted project run without a sandbox. Without it, they don't. */
  confirm?: (project: string) => Promise<boolean>;
  signal?: AbortSignal;
}
