import type { Finding } from "@canarygate/findings";
import type { Fault } from "@canarygate/scanner";
import type { Candidate } from "../canaries/candidate.ts";
import type { Observation } from "./observation.ts";

/** A suspected fault's proof: one call, refused with the faults taken away and let through with them in place. */
export interface Counterfactual {
  faults: Fault[];
  trial: Observation;
  actual: Observation;
}

/** All that probing one hook showed. A verdict is a function of this and of what reading showed. */
export interface Evidence {
  observations: Observation[];
  /** The host would route the calls to this hook. If not, they were sent only to find further faults. */
  routed: boolean;
  /** A call that the host would block or ask about. */
  refusal?: Observation;
  /** A call of the same family that the hook let through. */
  control?: Observation;
  /** For a ban on one narrow thing: a call that the host doesn't send to it. */
  bypass?: Candidate;
  /** A call that the hook meant to refuse, in a way that the host ignores. */
  ignored?: Observation;
  /** The hook answered another call differently, so `ignored` is its judgement of that call. */
  discriminates?: boolean;
  counterfactual?: Counterfactual;
  /** Declared canaries that were let through, and declared controls that were refused. */
  missed: Observation[];
  overfired: Observation[];
  /** The baseline's canary, if it is now let through. */
  regressed?: Observation;
  /** Declared canaries that the host would never send to the hook. */
  unrouted: Candidate[];
  /** What the hook decides depends on the state of the project. */
  stateful: boolean;
  /** It ran text that it was sent. */
  executesInput: boolean;
  /** How many canaries were held back as harmful. */
  withheld: number;
  /** Why states could not be built. */
  unbuilt: string[];
  /** What a live gate does in harder circumstances. */
  fragility: Finding[];
}
