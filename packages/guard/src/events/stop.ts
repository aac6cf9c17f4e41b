import type { GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import { decide } from "@canarygate/stop-gate";
import { knownCheck } from "../checks/known-check.ts";
import { judgeFor } from "../judge/choose.ts";
import { reviewTurn } from "../review/stop-facts.ts";
import { isIdle } from "../session/activity.ts";
import { awaitStatus, type Session } from "../session/session.ts";
import { endTurn } from "../tree/turn.ts";
import { limitWarnings, refusalText, unverifiedWarning } from "./stop-words.ts";

const RECORDED_PATHS = 50;
const SAME_STOP_MS = 10_000;

export async function onStop(event: GuardEvent & { kind: "stop" }, session: Session): Promise<GuardAnswer> {
  const { entry } = session.options;
  const { at = 0, entry: judgedBy = entry } = session.state.lastStop ?? {};
  // A second copy of the guard would take the first one's refusal for the agent's second try.
  if (entry && judgedBy !== entry && session.at - at < SAME_STOP_MS) return {};

  if (!isIdle(session.state)) await awaitStatus(session);
  const review = await reviewTurn(session);
  const { facts, now, unchecked } = review;
  // The judge costs a request, so it is asked only when its answer could matter.
  const judge = decide(session.state.gate, facts).allow ? undefined : await judgeFor(session);
  if (judge) facts.claim = await (await import("../judge/review-claim.ts")).reviewClaim(event.message, judge, session);
  const verdict = decide(session.state.gate, facts);
  const paths = now.changed.slice(0, RECORDED_PATHS).map(({ path }) => path);
  session.facts.push({ type: "stop", seen: session.seen, paths, verdict, entry, ...facts });

  if (!verdict.allow) {
    const [file] = unchecked;
    const check =
      file &&
      (knownCheck(event.cwd, file, session) ??
        (await import("../checks/suggest.ts")).suggestedCheck(event.cwd, session, file));
    return { refusal: { reason: refusalText(review, check, session) } };
  }
  if (now.parts.length > 0 && !facts.waiting) endTurn(session, now);
  return { warning: [...unverifiedWarning(verdict, review), ...limitWarnings(review, session)].join("\n") };
}
