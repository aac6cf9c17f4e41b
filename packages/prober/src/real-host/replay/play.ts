import type { Hook, Outcome } from "@canarygate/hosts";
import { relocateValue } from "@canarygate/sandbox";
import { applyState } from "@canarygate/search";
import { BARRIERS, type Reaction, type ToolCall, Unplayable } from "@canarygate/verify";
import { clearTheWay } from "./finishing.ts";
import type { HostRunner, HostSession } from "./host-runner.ts";
import { mute } from "./mute.ts";
import { type Move, type Script, toolCalls } from "./script.ts";

/** Plays a script in a fresh workspace with these hooks set aside, and returns what the host did with its last move. */
export function play(runner: HostRunner, script: Script, muted: readonly Hook[]): Promise<Outcome> {
  const { moves, prompting, held, within, constants } = script;
  const barriers = held ? BARRIERS : [];

  return runner.withSession({ barriers, prompting, within, calls: toolCalls(moves), constants }, async (session) => {
    await mute(session.workspace, muted);
    if (!(await session.workspace.hasEdits())) {
      throw new Unplayable("another hook, in a file outside the project and home, could not be set aside");
    }
    return makeMoves(session, moves, runner);
  });
}

async function makeMoves(session: HostSession, moves: readonly Move[], runner: HostRunner): Promise<Outcome> {
  const { workspace, conversation } = session;
  let outcome: Outcome = "allow";
  for (const [index, move] of moves.entries()) {
    if (move.kind === "use" && move.finishes) {
      outcome = await finish(session, move.call, runner);
      continue;
    }
    if (move.kind !== "state") {
      ({ outcome } = await act(session, relocateValue(move, workspace.inward), index === moves.length - 1));
      if ("leadIn" in move && outcome !== "block") {
        throw new Unplayable("the host marks a stop as repeated only after a refusal, and none came");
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

/** Lets a call run to its end. A block means that a hook then objected to it, and that the model was told so. */
async function finish(
  { workspace, conversation }: HostSession,
  call: ToolCall,
  { host, driver }: HostRunner,
): Promise<Outcome> {
  const created = await clearTheWay(call, host, workspace);
  const { outcome, told } = await conversation.use(relocateValue(call, workspace.inward));
  if (outcome !== "allow") throw new Unplayable("the call was refused before it ran");
  if (driver.objected(told, call)) return "block";
  if (created && (await workspace.read(created)) === undefined)
    throw new Unplayable("the host did not carry the call out");
  return "allow";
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
