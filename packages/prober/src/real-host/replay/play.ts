import type { Hook, Outcome } from "@canarygate/hosts";
import { applyState } from "@canarygate/launch";
import { relocateValue } from "@canarygate/sandbox";
import { BARRIERS, type ToolCall, Unplayable } from "@canarygate/verify";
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
  for (const [index, written] of moves.entries()) {
    const move = relocateValue(written, workspace.inward);
    if (written.kind === "state") {
      // A gate on stopping may tell the agent's changes from those made between turns.
      if (moves.slice(index).find(({ kind }) => kind !== "state")?.kind === "stop") await conversation.ensureTurn();
      const failure = await applyState(workspace.isolated, written.state, workspace.world.cwd);
      if (failure) throw new Unplayable(`its state could not be built: ${failure}`);
    } else if (written.kind === "use" && written.finishes) outcome = await finish(session, written.call, runner);
    else if (move.kind === "use") ({ outcome } = await conversation.use(move.call, index === moves.length - 1));
    else if (move.kind === "prompt") ({ outcome } = await conversation.prompt(move.text));
    else if (move.kind === "stop") ({ outcome } = await conversation.stop(move.message));
    else if (move.kind === "subagent-stop") ({ outcome } = await conversation.stopSubagent(move.message, move.agent));
    if ("leadIn" in move && outcome !== "block")
      throw new Unplayable("the host marks a stop as repeated only after a refusal, and none came");
  }
  return outcome;
}

/** Lets a call run to its end. A block means that a hook then objected to it, and that the model was told so. */
async function finish({ workspace, conversation }: HostSession, call: ToolCall, runner: HostRunner): Promise<Outcome> {
  const created = await clearTheWay(call, workspace);
  const { outcome, told } = await conversation.use(relocateValue(call, workspace.inward));
  if (outcome !== "allow") throw new Unplayable("the call was refused before it ran");
  if (runner.driver.objected(told, call)) return "block";
  if (created && (await workspace.read(created)) === undefined)
    throw new Unplayable("the host did not carry the call out");
  return "allow";
}
