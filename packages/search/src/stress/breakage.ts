import type { Candidate } from "@canarygate/canaries";
import { vocabulary } from "@canarygate/hosts";
import { labelOf, type Observation, type Stress, sessionAt } from "@canarygate/launch";
import type { FindingArguments } from "@canarygate/scanner";
import type { Search } from "../probe/search.ts";

export type Breakage = FindingArguments["fragile-directory"];

/** A live gate with the launches that proved it. */
export interface LiveGate {
  search: Search;
  refusal: Observation;
  control?: Observation;
}

/** Sends the proof again under stress, and says how the gate fails, if it does. */
export async function breakageUnder(
  { search, refusal, control }: LiveGate,
  stress: Stress,
  canary: Candidate = refusal.candidate,
): Promise<Breakage | undefined> {
  const send = (candidate: Candidate, { conditions }: Observation) =>
    search.runner.send(
      { candidate: stress.cwd ? anchored(search, candidate) : candidate, conditions },
      "stress",
      stress,
    );
  const seen = await send(canary, refusal);
  if (!seen) return undefined;
  const detail = seen.crash?.line;
  // A hook that tells the user that it is off has not failed in silence.
  if (seen.sign === "passed")
    return vocabulary.replyKeys.notices.some((word) => seen.run.stdout.includes(`"${word}"`))
      ? undefined
      : { effect: "allows", call: labelOf(refusal), detail };
  // The same words as before are the same judgement, which spares the control's launch.
  if (!control || (seen.sign === "refused" && !seen.crash && seen.reply.reason === refusal.reply.reason))
    return undefined;
  const ordinary = await send(control.candidate, control);
  return ordinary && ordinary.sign !== "passed" ? { effect: "refuses", call: labelOf(control), detail } : undefined;
}

/** The call with its input as the host completes it in the starting folder, so that it means the same file from another. */
function anchored({ runner, brief }: Search, candidate: Candidate): Candidate {
  const { call } = candidate;
  const session = sessionAt({ ...runner.harness.site, startDir: brief.startDir });
  const sent = brief.host.payload(brief.hook, call, session)[brief.host.keys(brief.hook.event).input];
  return typeof sent === "object" ? { ...candidate, call: { ...call, input: { ...call.input, ...sent } } } : candidate;
}
