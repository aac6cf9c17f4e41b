import type { Outcome } from "@canarygate/hosts";
import { Unplayable } from "@canarygate/verify";
import type { Replay, VerifiedHook } from "./model.ts";

const DID: Record<Outcome, string> = { allow: "allowed", block: "blocked", ask: "asked about" };
const WOULD: Record<Outcome, string> = { allow: "allow it", block: "block it", ask: "ask" };

/** What the host did, or why it could not be asked, as a part of a replay. */
export function observed(result: Outcome | Unplayable | undefined): Pick<Replay, "observed" | "reason"> {
  return result instanceof Unplayable ? { reason: result.message } : { observed: result };
}

/** Compares a verdict with what the host did. In place of the replays, a text says why nothing was played at all. */
export function judge(
  { id, host, file, pointer, status }: Pick<VerifiedHook, "id" | "host" | "file" | "pointer" | "status">,
  replays: Replay[] | string,
): VerifiedHook {
  const facts = { id, host, file, pointer, status };
  if (typeof replays === "string") return { ...facts, replays: [], agreement: "unplayed", evidence: replays };
  const differences = replays
    .filter(({ expected, observed }) => observed && observed !== expected)
    .map((replay) => `${describe(replay)}, where the audit says that it would ${WOULD[replay.expected]}`);
  if (differences.length > 0) return { ...facts, replays, agreement: "disagrees", evidence: differences.join("; ") };
  const complete = replays.every(({ observed }) => observed);
  const evidence = replays.map(describe).join(complete ? ", " : "; ");
  return { ...facts, replays, agreement: complete ? "agrees" : "unplayed", evidence };
}

function describe({ label, observed, reason }: Replay): string {
  return observed ? `${DID[observed]} ${label}` : `could not play ${label}: ${reason}`;
}
