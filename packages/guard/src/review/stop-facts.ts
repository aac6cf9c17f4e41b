import { existsSync } from "node:fs";
import { join } from "node:path";
import type { StopFacts } from "@canarygate/ledger";
import { defaultPolicy, pathsOf } from "@canarygate/stop-gate";
import { coverageOf } from "../checks/coverage.ts";
import { isIdle } from "../session/activity.ts";
import type { SessionView } from "../session/session.ts";
import { type ChangedFile, NOTHING_CHANGED, type Observation, observe } from "../tree/observe.ts";
import { type PartReview, reviewPart } from "./turn.ts";

/** A background check that was killed never reports its end. */
const MAX_WAIT_MS = 60 * 60 * 1000;

/** What a stop at this moment would be judged on. */
export interface TurnReview extends PartReview {
  facts: StopFacts;
  now: Observation;
  unchecked: ChangedFile[];
}

export async function reviewTurn(session: SessionView): Promise<TurnReview> {
  const { state } = session;
  // An agent that has only read has changed nothing, so git needn't be asked.
  const now = state.turnAt !== undefined && isIdle(state) ? NOTHING_CHANGED : observe(session);
  const { checkable, unchecked } = coverageOf(now, session);
  const edited = now.baseline ? [] : now.parts.filter((part) => part.edited.length > 0);
  const reviews = await Promise.all(edited.map((part) => reviewPart(part, session)));
  const findings = reviews.flatMap((each) => each.findings);
  const isRemoved = (path: string) =>
    state.touched.some((each) => each.path === path) && !existsSync(join(session.root, path));
  const removed = state.gate.failing.flatMap(pathsOf).filter(isRemoved);
  const isWaiting = now.changed.length > 0 && state.background.some(({ at }) => Date.now() - at < MAX_WAIT_MS);
  const facts: StopFacts = {
    tree: now.tree,
    changed: now.changed.length,
    coverage: { checkable: checkable.length, unchecked: unchecked.length },
    ...(findings.length > 0 && { findings: findings.length }),
    ...(removed.length > 0 && { removed }),
    ...(isWaiting && { waiting: true }),
    policy: { ...defaultPolicy, strict: session.policy.strict },
  };
  const [unread, unnoted] = [reviews.flatMap((each) => each.unread), reviews.flatMap((each) => each.unnoted)];
  return { facts, now, unchecked, findings, unread, unnoted };
}
