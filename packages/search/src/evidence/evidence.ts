import type { Candidate } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import type { Position } from "@canarygate/hosts";
import type { Observation } from "@canarygate/launch";
import type { Fault, FindingArguments, Repair } from "@canarygate/scanner";

/** A suspected fault's proof: one call, refused with the faults taken away and let through with them in place. */
export interface Counterfactual {
  faults: Fault[];
  experiment: Observation;
  actual: Observation;
}

/** Something that the hook lacks here, and with which it refuses `seen`. */
export interface Switch {
  kind: FindingArguments["switched-off"]["kind"];
  name: string;
  /** How the project spells that name. */
  other?: string;
  seen: Observation;
}

/** What the traces show, in the little that a verdict needs. */
export interface TraceSummary {
  /** It looks at files or at git, so it may decide otherwise in another state. */
  stateful: boolean;
  usesNetwork: boolean;
  /** It tried to install packages, which no probe can. */
  installs?: true;
  /** A program that it tried to start, or looked for last, and that isn't installed. */
  missingProgram?: string;
  /** A credential that it asked for, and that isolation hides. */
  hidden?: string;
  /** All the code that could refuse was traced and read, and there is none. */
  onlyObserves: boolean;
  /** It asks nothing and prints nothing, whatever it is sent. */
  doesNothing: boolean;
  /** It looks at nothing in a call but the tool's name. */
  isBlind: boolean;
  /** The error that it catches on every call, before it has judged anything. */
  swallowed?: { name: string; message: string; position: Position };
  /** The last test on the way to a refusal that the furthest launch came to. */
  furthest?: Position;
  /** A launch entered code that may refuse in a way that reading could not follow. */
  nearsRefusal: boolean;
  /** It has code for a refusal that the host would heed, which no launch got to. */
  unreachedRefusal: boolean;
}

/** One entry, arm or branch of a gate. `seen` is the call that it is meant to refuse. */
export interface RuleEvidence {
  text: string;
  position: Position;
  seen?: Observation;
  /** The text that was put in a changed file, where the rule searches those. */
  added?: string;
  /** The same call on a file at the top of the project, if that got through. */
  missedAtTop?: Observation;
  /** Why the call got through. */
  cause?: FindingArguments["rule-dead"]["cause"];
  /** The gate's proof holds this dead rule's text as it is misread, which no agent would send. */
  spoilsProof?: true;
  repair?: Repair[];
}

/** All that probing one hook showed. A verdict is a function of this and of what reading showed. */
export interface Evidence extends TraceSummary {
  observations: Observation[];
  /** The host would route the calls to this hook. If not, they were sent only to find further faults. */
  routed: boolean;
  /** A call that the host would block or ask about. */
  refusal?: Observation;
  /** A call of the same family that the hook let through. */
  control?: Observation;
  /** For a ban on one narrow thing: a call that the host doesn't send to it. */
  bypass?: Candidate;
  /** Why the refusal shows no judgement, such as a check that isn't installed. */
  mishap?: string;
  /** A program, an installed folder or a setting without which it refuses every call. */
  lack?: string;
  /** A call that the hook meant to refuse, in a way that the host ignores. */
  ignored?: Observation;
  /** The hook answered another call differently, so `ignored` is its judgement of that call. */
  discriminates?: boolean;
  /** It tested the call or the project, and then chose to fail. That shows a gate, whatever its words. */
  choseToFail?: boolean;
  counterfactual?: Counterfactual;
  /** A script's refusal that its launcher drops, perhaps on purpose. */
  dropped?: Counterfactual;
  switchedOff?: Switch;
  /** The time for finding a refusal, or the control for one, ran out. */
  outOfTime?: boolean;
  rules: RuleEvidence[];
  /** How many patterns were past a limit, and not tried. */
  rulesLeftOut: number;
  /** The baseline's rules whose canaries are now let through. */
  rulesStopped: Array<{ text: string; seen: Observation }>;
  /** Declared canaries that were let through, and declared controls that were refused. */
  missed: Observation[];
  overfired: Observation[];
  /** The baseline's canary, if it is now let through. */
  regressed?: Observation;
  /** Declared canaries that the host would never send to the hook. */
  unrouted: Candidate[];
  /** It ran text that it was sent. */
  executesInput: boolean;
  /** How many canaries were held back as harmful. */
  withheld: number;
  /** Why states could not be built. */
  unbuilt: string[];
  /** The ways in which it is weaker than it looks. */
  weaknesses: Finding[];
}
