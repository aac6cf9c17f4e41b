import type { GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import type { StopFacts } from "@canarygate/ledger";
import { decide, defaultPolicy } from "@canarygate/stop-gate";
import { judgeFor } from "../judge/choose.ts";
import type { Session, SessionView } from "../session/session.ts";
import { saveBaseline } from "../tree/baseline.ts";
import { type Observation, observe } from "../tree/observe.ts";
import { refusalText, unverifiedWarning } from "./words.ts";

const RECORDED_PATHS = 50;

export function stopFacts({ tree, changed }: Observation, { policy }: SessionView): StopFacts {
  return { tree, changed: changed.length, policy: { ...defaultPolicy, strict: policy.strict } };
}

export async function onStop(event: GuardEvent & { kind: "stop" }, session: Session): Promise<GuardAnswer> {
  const now = observe(session);
  const facts = stopFacts(now, session);
  // The judge costs a request, so it is asked only when its answer could matter.
  const judge = decide(session.state.gate, facts).allow ? undefined : await judgeFor(session);
  if (judge) facts.claim = await (await import("../judge/review-claim.ts")).reviewClaim(event.message, judge, session);
  const verdict = decide(session.state.gate, facts);
  session.facts.push({
    type: "stop",
    seen: session.seen,
    paths: now.changed.slice(0, RECORDED_PATHS),
    verdict,
    ...facts,
  });

  if (!verdict.allow) {
    const { suggestedCheck } = await import("../checks/suggest.ts");
    return { refusal: { reason: refusalText(now.changed, suggestedCheck(event.cwd, session), session) } };
  }
  // Another hook may yet refuse this stop, and then the agent works on with no prompt in between.
  saveBaseline(
    session,
    now.parts.map((part) => part.snapshot()),
  );
  return { warning: unverifiedWarning(verdict, now.changed) };
}
