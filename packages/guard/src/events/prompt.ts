import type { EndedTask, GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import { logFault } from "../machine/faults.ts";
import { isIdle, isTurnOpen } from "../session/activity.ts";
import { awaitStatus, type Session } from "../session/session.ts";
import { NOTHING_CHANGED, observe } from "../tree/observe.ts";
import { resumeTurn, startTurn } from "../tree/turn.ts";
import { REFUSAL_OPENING } from "./words.ts";

export async function onPrompt(event: GuardEvent & { kind: "prompt" }, session: Session): Promise<GuardAnswer> {
  const { state } = session;
  await endTasks(event.endedTasks, session);
  const isOurRefusal = state.gate.refusals > 0 && event.text.includes(REFUSAL_OPENING);
  // What a job changed while the agent was idle belongs to the turn that its notification continues.
  const goesOn = !isIdle(state) && !event.fromUser;
  if (goesOn || isOurRefusal) return {};
  await awaitStatus(session);
  if (isTurnOpen(state)) session.facts.push({ type: "prompt", tree: resume(session, event.hook) });
  else session.facts.push({ type: "prompt", tree: start(session) });
  return {};
}

function start(session: Session): string {
  startTurn(session);
  return NOTHING_CHANGED.tree;
}

function resume(session: Session, hook: string): string {
  try {
    const now = observe({ ...session, state: { ...session.state, running: [] } });
    resumeTurn(session, now);
    return now.tree;
  } catch (error) {
    // A baseline that can't be compared would otherwise spoil every later turn too.
    logFault(error, session.options, hook);
    return start(session);
  }
}

async function endTasks(ended: readonly EndedTask[], session: Session): Promise<void> {
  const { jobs, background } = session.state;
  for (const each of ended) {
    if (jobs.some(({ job }) => job === each.task)) session.facts.push({ type: "job-ended", job: each.task });
    if (background.some(({ task }) => task === each.task)) {
      const { finishInBackground } = await import("../checks/finish.ts");
      await awaitStatus(session);
      finishInBackground(each, session);
    }
  }
}
