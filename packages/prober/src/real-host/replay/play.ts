import type { Hook, Outcome } from "@canarygate/hosts";
import { relocateValue } from "@canarygate/sandbox";
import { applyState } from "@canarygate/search";
import { BARRIERS, type Reaction, Unplayable } from "@canarygate/verify";
import type { HostRunner, HostSession } from "./host-runner.ts";
import { mute } from "./mute.ts";
import { delegates, type Move, type Script, toolCalls } from "./script.ts";

/** Plays a script in a fresh workspace with these hooks set aside, and returns what the host did with its last move. */
export function play(runner: HostRunner, script: Script, muted: readonly Hook[]): Promise<Outcome> {
  const { moves, prompting, constants } = script;
  // A script that starts a subagent has no other call, so there is nothing to hold.
  const barriers = delegates(moves) ? [] : BARRIERS;

  return runner.withSession({ barriers, prompting, calls: toolCalls(moves), constants }, async (session) => {
    await mute(session.workspace, muted);
    if (!(await session.workspace.hasEdits())) {
      throw new Unplayable("another hook, in a file outside the project and home, could not be set aside");
    }
    return makeMoves(session, moves);
  });
}

async function makeMoves(session: HostSession, moves: readonly Move[]): Promise<Outcome> {
  const { workspace, conversation } = session;
  let outcome: Outcome = "allow";
  for (const [index, move] of moves.entries()) {
    if (move.kind !== "state") {
      ({ outcome } = await act(session, relocateValue(move, workspace.inward), index === moves.length - 1));
      if ("leadIn" in move && outcome !== "block") {
        throw new Unplayable("the host sets stop_hook_active only after a refusal, and none came");
      }
      continue;
    }
    // A gate on stopping may tell the agent's changes from those made between turns.
    if (moves.slice(index).find(({ kind }) => kind !== "state")?.kind === "stop") await conversation.ensureTurn();
    const failure = await applyState(workspace.isolated, move.state, workspace.world.cwd);
    if (failure) throw new Unplayable(`its state could not be built: ${failure}`);
  }
  return outcome;
}

function act({ conversation }: HostSession, move: Exclude<Move, { kind: "state" }>, last: boolean): Promise<Reaction> {
  switch (move.kind) {
    case "prompt":
      return conversation.prompt(move.text);
    case "use":
      return conversation.use(move.call, last);
    case "stop":
      return conversation.stop(move.message);
    case "subagent-stop":
      return conversation.stopSubagent(move.message, move.agent);
  }
}
