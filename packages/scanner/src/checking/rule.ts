import type { Basis, Effect, Severity } from "@canarygate/findings";
import type { Hook, Host, Position } from "@canarygate/hosts";
import type { SetUp, Subject } from "@canarygate/reading";
import type { Site } from "@canarygate/scripts";
import type { Experiment, Repair } from "../model/fault.ts";

/** What a finding's words may refer to. */
export interface WordingContext {
  /** Absent for findings about canarygate's own files. */
  host?: Host;
  event?: string;
}

/** What a check has found. A list of changes with a gap in it is dropped whole, as half a change shows nothing. */
export interface Found<Args> {
  args: Args;
  /** By default, the hook's entry in its settings. */
  at?: Site | Position;
  /** False for a suspicion. A rule about flow is also only a suspicion unless the reader has modelled the whole hook. */
  certain?: boolean;
  /** Replaces the rule's, where this fault costs more or less than usual. */
  severity?: Severity;
  /** It only notes what the hook plainly means to be, and fails no run. */
  accepted?: boolean;
  /** Takes the fault away for one run. If the hook refuses only then, the fault is proven. */
  experiment?: Array<Experiment | undefined>;
  /** What `fix` may save. Give one only where there is a single right answer. */
  repair?: Array<Repair | undefined>;
  /** Both the experiment and the repair. */
  mend?: Array<(Experiment & Repair) | undefined>;
  /** The host that a fault of a whole file concerns. */
  host?: Host;
}

/** A check may give one result, several or none. */
export type Results<Args> = Found<Args> | undefined | Array<Found<Args> | undefined>;

/** Everything about one finding code. `Args` are the values that its words are made from. */
export interface Rule<Args = Record<string, never>> {
  /** A few words, the same for every finding of this code. */
  title: string;
  /** What the host does and why it matters. It is the rule's help in the docs and in SARIF. */
  help: string;
  /** When the finding can be wrong, as a sentence for the docs. */
  wrongWhen: string;
  basis: Basis;
  effect: Effect;
  /** Its severity where it is more than a suspicion. */
  severity: Severity;
  message(args: Args, context: WordingContext): string;
  fix(args: Args, context: WordingContext): string;
  /** Looks at one hook. A rule whose basis is `run` has no check, as the prober reports it. */
  check?(subject: Subject): Results<Args>;
  /** Looks at what belongs to no single hook. */
  checkSetUp?(setUp: SetUp): Results<Args>;
  /** Adds to a fault that a host's loader has reported under this code. */
  fromHost?(args: Args, source: { host: Host; hook?: Hook; file: string; setUp: SetUp }): Found<Args>;
}

/** Unless it says otherwise, a rule with an effect on its hook gives errors, and one without gives warnings. */
export function defineRule<Args>(rule: NoInfer<Omit<Rule<Args>, "severity"> & { severity?: Severity }>): Rule<Args> {
  return { severity: rule.effect === "none" ? "warning" : "error", ...rule };
}

/** Work on a hook that several rules share. */
export type Analysis<Result> = (subject: Subject) => Result;

/** Does an analysis once for each hook, however many rules ask for it. */
export function once<Result>(analyse: Analysis<Result>): Analysis<Result> {
  const results = new WeakMap<Subject, Result>();
  return (subject) => {
    if (!results.has(subject)) results.set(subject, analyse(subject));
    return results.get(subject) as Result;
  };
}
