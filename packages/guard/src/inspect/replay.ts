import { read } from "@canarygate/ledger";
import { type ReplayedStop, replay } from "@canarygate/stop-gate";
import { GuardError } from "../machine/error.ts";
import { chooseSession, type SessionChoice } from "./sessions.ts";

export interface SessionReplay {
  session: string;
  stops: ReplayedStop[];
  mismatches: number;
  /** Lines of the ledger that are damaged or of another format version. */
  skipped: number;
}

/** Derives every stop's verdict again from the ledger alone. */
export function replaySession(options: SessionChoice): SessionReplay {
  const session = chooseSession(options);
  if (!session) throw new GuardError("no session has been recorded in this project. Name one to replay it.");
  const { entries, skipped } = read(session.file);
  const stops = replay(entries);
  return { session: session.name, stops, mismatches: stops.filter(({ matches }) => !matches).length, skipped };
}
