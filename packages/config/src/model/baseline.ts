import type { Position } from "@canarygate/hosts";
import type { Baseline } from "./baseline-schema.ts";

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
