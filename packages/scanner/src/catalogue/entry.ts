import type { Host } from "@canarygate/hosts";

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

export interface WordingContext {
  /** Absent for findings about canarygate's own files. */
  host?: Host;
  event?: string;
}

export interface CatalogueEntry<Args> {
  /** A few words, the same for every finding of this code. */
  title: string;
  /** What the host does and why it matters. It is the rule's help in the docs and in SARIF. */
  help: string;
  /** Its severity where it is more than a suspicion. */
  severity: Severity;
  effect: Effect;
  message(args: Args, context: WordingContext): string;
  fix(args: Args, context: WordingContext): string;
}

export type Catalogue<Arguments> = { [Code in keyof Arguments]: CatalogueEntry<Arguments[Code]> };
