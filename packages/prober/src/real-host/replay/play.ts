import type { Hook, Outcome } from "@canarygate/hosts";
import { relocateValue } from "../../isolation/relocation.ts";
import { applyState } from "../../states/apply-state.ts";
import { BARRIERS, type Reaction } from "../session/driver.ts";
import { Unplayable } from "../unplayable.ts";
import { mute } from "./mute.ts";
import { delegates, type Move, type Script, toolCalls } from "./script.ts";
import type { Performance, Theatre } from "./theatre.ts";

/** Plays a script in a fresh workspace with these hooks set aside, and returns what the host did with its last move. */
export function play(theatre: Theatre, script: Script, muted: readonly Hook[]): Promise<Outcome> {
  const { moves, prompting, constants } = script;
  // A script that starts a subagent has no other call, so there is nothing to hold.
  const barriers = delegates(moves) ? [] : BARRIERS;

  return theatre.perform({ barriers, prompting, calls: toolCalls(moves), constants }, async (performance) => {
    await mute(performance.scene, muted);
    if (!(await performance.scene.hasEdits())) {
      throw new Unplayable("another hook, in a file outside the project and home, could not be set aside");
    }
    return makeMoves(performance, moves);
  });
}

async function makeMoves(performance: Performance, moves: readonly Move[]): Promise<Outcome> {
  const { scene, conversation } = performance;
  let outcome: Outcome = "allow";
  for (const [index, move] of moves.entries()) {
    if (move.kind !== "state") {
      ({ outcome } = await act(performance, relocateValue(move, scene.workspace.inward), index === moves.length - 1));
      if ("leadIn" in move && outcome !== "block") {
        throw new Unplayable("the host sets stop_hook_active only after a refusal, and none came");
      }
      continue;
    }
    // A gate on stopping may tell the agent's changes from those made between turns.
    if (moves.slice(index).find(({ kind }) => kind !== "state")?.kind === "stop") await conversation.ensureTurn();
    const failure = await applyState(scene.workspace, move.state, scene.world.cwd);
    if (failure) throw new Unplayable(`its state could not be built: ${failure}`);
  }
  return outcome;
}

function act({ conversation }: Performance, move: Exclude<Move, { kind: "state" }>, last: boolean): Promise<Reaction> {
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
