import type { Entry, StopVerdict } from "@canarygate/ledger";
import { decide } from "./decide.ts";
import { advance, initialState } from "./state.ts";

export interface ReplayedStop {
  /** Milliseconds since 1970. */
  at: number;
  recorded: StopVerdict;
  derived: StopVerdict;
  matches: boolean;
}

/** Derives every stop's verdict again, from the entries that it had seen. */
export function replay(entries: readonly Entry[]): ReplayedStop[] {
  const states = [initialState];
  const stops: ReplayedStop[] = [];
  let state = initialState;
  for (const entry of entries) {
    if (entry.type === "stop") {
      const derived = decide(states[entry.seen] ?? state, entry);
      const matches = derived.allow === entry.verdict.allow && derived.reason === entry.verdict.reason;
      stops.push({ at: entry.at, recorded: entry.verdict, derived, matches });
    }
    state = advance(state, entry);
    states.push(state);
  }
  return stops;
}
