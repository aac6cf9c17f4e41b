import { setValue } from "@canarygate/config";
import type { Hook } from "@canarygate/hosts";
import { type Scenario, sessionAt } from "@canarygate/search";
import type { HostWorkspace } from "@canarygate/verify";
import { Unplayable } from "@canarygate/verify";
import type { HostRunner } from "./host-runner.ts";

const DO_NOTHING = "exit 0";

/** The hooks that a session starts without being asked for a skill or an agent. */
export function activeHooks(hooks: readonly Hook[]): Hook[] {
  return hooks.filter((hook) => hook.loaded && !hook.onlyWithin);
}

/** The others, whose refusal could be taken for this hook's. Those that only take its earlier steps belong to it. */
export function neighboursOf(hook: Hook, scenario: Scenario, { host, hooks, harness }: HostRunner): Hook[] {
  const session = sessionAt({ ...harness.site, startDir: harness.startDir });
  const leadsUp = (other: Hook) =>
    !host.routes(other, scenario.call, session) &&
    scenario.before.some((step) => "call" in step && host.routes(other, step.call, session));
  return activeHooks(hooks).filter((other) => other !== hook && !leadsUp(other));
}

/** Swaps each handler for one that does nothing. Every other entry keeps its place, its trust and its faults. */
export async function mute(workspace: HostWorkspace, hooks: readonly Hook[]): Promise<void> {
  for (const file of new Set(hooks.map((hook) => hook.file))) {
    const inFile = hooks.filter((hook) => hook.file === file);
    try {
      await workspace.editSettings(file, (original = "") => inFile.reduce(silence, original));
    } catch (error) {
      throw new Unplayable(`the hooks in ${file} could not be set aside: ${(error as Error).message}`);
    }
  }
}

function silence(text: string, { file, pointer, type, args }: Hook): string {
  return type === "command" && !args
    ? setValue({ file, text }, `${pointer}/command`, DO_NOTHING)
    : setValue({ file, text }, pointer, { type: "command", command: DO_NOTHING });
}
