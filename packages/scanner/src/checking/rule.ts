import { once as onceEach } from "@canarygate/files";
import type { Basis, Effect, Severity } from "@canarygate/findings";
import type { Hook, Host, LoadFaultArguments, Position, ReplyFaultArguments } from "@canarygate/hosts";
import type { SetUp, Subject } from "@canarygate/reading";
import type { Site } from "@canarygate/scripts";
import type { Experiment, Repair, Witness } from "../model/fault.ts";

/** What a finding's words may refer to. */
export interface WordingContext {
  /** Absent for findings about canarygate's own files. */
  host?: Host;
  event?: string;
}

/** Lets a check write `condition && result`. */
export type Nothing = undefined | false | "";

/** A list with a gap in it is dropped whole, as half a change shows nothing. */
export type Changes = Array<Experiment | Nothing>;

/** What a check has found. */
export interface Found<Args> {
  args: Args;
  /** By default, the hook's entry in its settings. */
  at?: Site | Position;
  /** False for a suspicion. A rule about flow gives suspicions, unless it says otherwise and the whole hook is modelled. */
  certain?: boolean;
  /** Replaces the rule's, where this fault costs more or less than usual. */
  severity?: Severity;
  /** It only notes what the hook plainly means to be, and fails no run. */
  accepted?: boolean;
  /** Takes the fault away for one run. If the hook refuses only then, the fault is proven. */
  experiment?: Changes;
  /** What else proves it in a run. */
  witness?: Witness | false;
  /** What `fix` may save. Give one only where there is a single right answer. */
  repair?: Array<Repair | Nothing>;
  /** Both the experiment and the repair. */
  mend?: Array<(Experiment & Repair) | Nothing>;
}

/** A check may give one result, several or none. */
export type Results<Args> = Found<Args> | Nothing | Array<Found<Args> | Nothing>;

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
  /** Its error stands even if the hook refuses in a probe, since the host would never get that refusal. */
  outranksRun?: true;
  /** The fault spoils one refusal, so it doesn't kill a gate that has another which works. */
  concernsOneRefusal?: true;
  /** It holds only for a hook that isn't meant to refuse, so it is dropped if a run shows the hook to be a gate. */
  concernsObserver?: true;
  message(args: Args, context: WordingContext): string;
  fix(args: Args, context: WordingContext): string;
  /** Looks at one hook. A rule whose basis is `run` has no check, as the prober reports it. */
  check?(subject: Subject): Results<Args>;
  /** Looks only at a hook that is meant to refuse, on an event where a refusal counts, or to object after a call. */
  checkGate?(subject: Subject): Results<Args>;
  /** Looks at what belongs to no single hook. */
  checkSetUp?(setUp: SetUp): Results<Args>;
  /** Adds to a fault that a host's loader has reported under this code. */
  fromHost?(args: Args, source: { host: Host; hook?: Hook; file: string; setUp: SetUp }): Partial<Found<Args>>;
}

type HostArguments = LoadFaultArguments & ReplyFaultArguments;

/** The rule of a fault that a host's model reports, in its settings or in a reply. */
export type HostRule<Code extends keyof HostArguments, More = unknown> = Rule<HostArguments[Code] & More>;

type Definition<Args> = Pick<Rule<Args>, "title" | "help"> &
  Partial<Omit<Rule<Args>, "basis" | "message" | "fix">> &
  Record<"message" | "fix", string | Rule<Args>["message"]>;
type Define = <Args>(rule: NoInfer<Definition<Args>>) => Rule<Args>;

/** Unless it says otherwise, a rule with an effect on its hook gives errors, and one without gives warnings. */
function rulesOf(usual: Pick<Rule, "basis" | "effect" | "wrongWhen">): Define {
  return ({ message, fix, ...rule }) => ({
    ...usual,
    severity: (rule.effect ?? usual.effect) === "none" ? "warning" : "error",
    ...rule,
    message: typeof message === "string" ? () => message : message,
    fix: typeof fix === "string" ? () => fix : fix,
  });
}

export const HOST_DIFFERS =
  "Your release of the host behaves differently from the one that canarygate was tested with.";
const RUNS_DIFFERENTLY =
  "The hook behaves differently in a real session, because it needs the network, credentials or files that an audit does not give it.";

export const wiringRule: Define = rulesOf({ basis: "wiring", effect: "misconfigured", wrongWhen: HOST_DIFFERS });
export const flowRule: Define = rulesOf({ basis: "flow", effect: "dead", wrongWhen: HOST_DIFFERS });
export const runRule: Define = rulesOf({ basis: "run", effect: "none", wrongWhen: RUNS_DIFFERENTLY });

/** Work on a hook that several rules share. */
export type Analysis<Result> = (subject: Subject) => Result;

/** Does an analysis once for each hook or project, however many rules ask for it. */
export const once: <Result, Of extends object = Subject>(analyse: (of: Of) => Result) => (of: Of) => Result = onceEach;
