import type { EndedTask, GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import { logFault } from "../faults.ts";
import type { Session } from "../session/session.ts";
import { observe, startTurn } from "../tree/observe.ts";
import { setAsideUserEdits } from "../tree/user-edits.ts";
import { REFUSAL_OPENING } from "./words.ts";

export async function onPrompt(event: GuardEvent & { kind: "prompt" }, session: Session): Promise<GuardAnswer> {
  const { touched, commandAt, gate } = session.state;
  await endTasks(event.endedTasks, session);
  const isTurnOpen = touched.length > 0 || commandAt !== undefined || gate.refusals > 0;
  const isOurRefusal = gate.refusals > 0 && event.text.includes(REFUSAL_OPENING);
  if (!isTurnOpen) session.facts.push({ type: "prompt", tree: startTurn(session).tree });
  else if (event.fromUser && !isOurRefusal) session.facts.push({ type: "prompt", ...resumeTurn(session, event.hook) });
  return {};
}

function resumeTurn(session: Session, hook: string): { tree: string; was?: string } {
  try {
    return setAsideUserEdits(session, observe(session));
  } catch (error) {
    // A baseline that can't be compared would otherwise spoil every later turn too.
    logFault(error, session.options, hook);
    return { tree: startTurn(session).tree };
  }
}

/** A background check counts, for better or worse, only if the tree is still the one that it began on. */
async function endTasks(ended: readonly EndedTask[], session: Session): Promise<void> {
  for (const { task, exitCode } of ended) {
    const started = session.state.background.findLast((each) => each.task === task);
    if (!started) continue;
    const { resultOf } = await import("../checks/outcomes.ts");
    const { tree } = observe(session);
    const results = started.checks.map((check) => resultOf(check, tree === started.tree ? exitCode : undefined));
    session.facts.push({ type: "check", task, tree, results });
  }
}
