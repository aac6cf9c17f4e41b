import { setValue } from "@canarygate/config";
import { commandKeys, type Hook } from "@canarygate/hosts";
import type { Scenario } from "@canarygate/launch";
import { type HostWorkspace, Unplayable } from "@canarygate/verify";
import type { HostRunner } from "./host-runner.ts";

const DO_NOTHING = "exit 0";

/** The hooks that a session starts, with those of the skill or agent of this name. */
export function activeHooks(hooks: readonly Hook[], within?: string): Hook[] {
  return hooks.filter((hook) => hook.loaded && (hook.onlyWithin ?? within) === within);
}

/** The others, whose refusal could be taken for this hook's. Those that only take its earlier steps belong to it. */
export function neighboursOf(hook: Hook, scenario: Scenario, { host, hooks, session }: HostRunner): Hook[] {
  const leadsUp = (other: Hook) =>
    !host.routes(other, scenario.call, session) &&
    scenario.before.some((step) => "call" in step && host.routes(other, step.call, session));
  return activeHooks(hooks, hook.onlyWithin).filter((other) => other !== hook && !leadsUp(other));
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

function silence(text: string, hook: Hook): string {
  const { file, pointer, type, args } = hook;
  return type === "command" && !args
    ? commandKeys(hook).reduce((edited, key) => setValue({ file, text: edited }, `${pointer}/${key}`, DO_NOTHING), text)
    : setValue({ file, text }, pointer, { type: "command", command: DO_NOTHING });
}
