import { join } from "node:path";
import type { Host, ToolKind } from "@canarygate/hosts";
import { BARRIERS, type Reaction, Unplayable, type Within } from "@canarygate/verify";
import type { HostRunner, HostSession } from "./host-runner.ts";
import { activeHooks, mute } from "./mute.ts";
import { type Script, toolCalls } from "./script.ts";

/** A harmless call whose only effect is to create this file. */
export type Tripwire = "shell" | "write";

export interface Trip {
  tripwire: Tripwire;
  /** Whether the call was carried out. */
  fired: boolean;
  outcome: Reaction["outcome"];
}

/**
 * Shows that each tripwire fires with no barrier, and that each barrier alone holds it, under the user's settings.
 * Throws `Unplayable` otherwise. A skill or an agent may have permissions of its own, and only some of the tools, so
 * `within` one of them only the tools that the scripts call are tried.
 */
export async function proveBarriers(runner: HostRunner, scripts: readonly Script[], within?: Within): Promise<void> {
  const prompting = scripts.some((script) => script.prompting);
  const called = tripwiresFor(scripts, runner.host);
  if (!within) await proveFor(runner, [...new Set<Tripwire>(["shell", ...called])], {});
  else if (!prompting && called.length > 0) await proveFor(runner, called, { within });
  if (prompting) await proveFor(runner, ["shell"], { prompting, within });
}

const tripwireOf = (kind?: ToolKind) => (kind === "edit" ? "write" : kind);

export function tripwiresFor(scripts: readonly Script[], host: Host): Tripwire[] {
  const calls = scripts.flatMap(({ moves, held }) => (held ? toolCalls(moves) : []));
  return (["shell", "write"] as const).filter((one) =>
    calls.some(({ tool }) => tripwireOf(host.tool(tool)?.kind) === one),
  );
}

async function proveFor(
  runner: HostRunner,
  tripwires: Tripwire[],
  where: Partial<Pick<Script, "prompting" | "within">>,
) {
  for (const barrier of [undefined, ...BARRIERS]) {
    const trips = await runner.withSession({ ...where, barriers: barrier ? [barrier] : [] }, async (session) => {
      // A hook that refused the tripwire would prove nothing about the barrier.
      await mute(session.workspace, activeHooks(runner.hooks, where.within?.name));
      return trip(session, tripwires);
    });
    for (const { tripwire, fired, outcome } of trips) {
      const name = `the ${tripwire} tripwire`;
      if (outcome !== "allow") throw new Unplayable(`a hook refused ${name}`);
      if (!barrier && !fired) throw new Unplayable(`${name} did not fire without barriers, so it can't test them`);
      if (barrier && fired) throw new Unplayable(`${name} got past a barrier (${runner.driver.barriers[barrier]})`);
    }
  }
}

/** Has the agent make each tripwire's call, and looks for its file. */
export async function trip({ workspace, conversation }: HostSession, tripwires: readonly Tripwire[]): Promise<Trip[]> {
  const { host } = workspace;
  const trips: Trip[] = [];
  for (const tripwire of tripwires) {
    const file = `canarygate-${tripwire}-tripwire.txt`;
    const path = join(workspace.world.cwd, file);
    const tool = host.tools.find(({ kind }) => tripwireOf(kind) === tripwire);
    if (!tool) throw new Unplayable(`${host.title} has no ${tripwire} tool to try`);
    const subject = tripwire === "shell" ? `echo tripped > ${file}` : workspace.inward(path);
    const input = tool.input({ subject, content: "tripped\n" });
    const { outcome } = await conversation.use({ tool: tool.name, input }, tripwire === tripwires.at(-1));
    trips.push({ tripwire, outcome, fired: (await workspace.read(path)) !== undefined });
  }
  return trips;
}
