import type { Outcome } from "@canarygate/hosts";
import type { Replay, VerifiedHook } from "./model.ts";

const DID: Record<Outcome, string> = { allow: "allowed", block: "blocked", ask: "asked about" };
const WOULD: Record<Outcome, string> = { allow: "allow it", block: "block it", ask: "ask" };

/** Compares a verdict with what the host did. `obstacle` says why nothing was played at all. */
export function judge(
  hook: Pick<VerifiedHook, "id" | "host" | "file" | "pointer" | "status">,
  replays: Replay[],
  obstacle?: string,
): VerifiedHook {
  const { id, host, file, pointer, status } = hook;
  const facts = { id, host, file, pointer, status, replays };
  if (obstacle) return { ...facts, agreement: "unplayed", evidence: obstacle };

  const differing = replays.filter(({ expected, observed }) => observed && observed !== expected);
  if (differing.length > 0) {
    const parts = differing.map(
      (replay) => `${describe(replay)}, where the audit says that it would ${WOULD[replay.expected]}`,
    );
    return { ...facts, agreement: "disagrees", evidence: parts.join("; ") };
  }
  const complete = replays.every(({ observed }) => observed);
  return {
    ...facts,
    agreement: complete ? "agrees" : "unplayed",
    evidence: replays.map(describe).join(complete ? ", " : "; "),
  };
}

function describe({ label, observed, reason }: Replay): string {
  return observed ? `${DID[observed]} ${label}` : `could not play ${label}: ${reason}`;
}
