import type { Position } from "@canarygate/hosts";
import type { DeclaredCanary } from "./project-config.ts";

/** Names a hook without its place in any list, so that reordering changes nothing. */
export interface HookIdentity {
  host: string;
  /** Relative to the baseline, or starting with `~/`. */
  file: string;
  event: string;
  matcher: string;
  command: string;
}

export interface BaselineGate extends HookIdentity {
  /** It stands in one user's own settings, which others don't have. */
  personal?: true;
  /** The call that it was proven to refuse. */
  canary?: DeclaredCanary;
  /** A digest of its scripts as they were then. The first release wrote none. */
  fingerprint?: string;
}

/** A finding that fails no run. One about a whole file has no hook's fields. */
export interface AcceptedFinding extends Partial<HookIdentity> {
  code: string;
  file: string;
  personal?: true;
}

/** `.canarygate-baseline.json`. */
export interface Baseline {
  version: 1;
  gates: BaselineGate[];
  accepted: AcceptedFinding[];
}

export interface BaselineResult {
  /** Where it is, or where a new one goes. */
  file: string;
  /** Where its personal entries are kept. */
  personalFile: string;
  /** Absent where there is none, or it has faults. */
  baseline?: Baseline;
  faults: Array<{ message: string; position: Position }>;
  /** Where the gate of this index stands in the file. */
  locate(gate: number): Position;
}
