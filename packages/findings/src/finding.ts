import type { Position } from "@canarygate/hosts";

export type Severity = "error" | "warning";

/**
 * What a finding rests on. `proven`: a run showed it. `certain`: the host's rules alone, or a script of which every
 * construct is modelled. `suspected`: anything less. A suspicion is never an error.
 */
export type Confidence = "proven" | "certain" | "suspected";

/** Where a code's evidence comes from: the host's rules and the files, a script's control or data flow, or a run. */
export type Basis = "wiring" | "flow" | "run";

/**
 * What a finding of severity `error` makes of its hook. `fatal` is for a file that can't be read or parsed.
 * `none` is for codes that are only ever warnings, or that concern no hook.
 */
export type Effect = "fatal" | "misconfigured" | "dead" | "overfire" | "none";

/** One thing that an audit reports. The rule of its code, in `@canarygate/scanner`, gives it its words. */
export interface Finding<Code extends string = string, Args = unknown> extends Position {
  code: Code;
  severity: Severity;
  confidence: Confidence;
  message: string;
  fix: string;
  /** The values that the message and the fix were made from. */
  args: Args;
  /** It fails no run: a baseline accepts it, or it only notes what the hook plainly means to be. */
  accepted?: boolean;
  /** It is about this machine and not about a fault. A report shows it although it is `accepted`. */
  note?: boolean;
}
